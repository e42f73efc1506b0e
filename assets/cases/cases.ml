
(* $PASTE
   $BOARDS
@s,h    $CODES
   $ADAPT
   $STUBS *)
let cases_board text =
  Array.init 16 (fun c ->
      match text.[15 - c + (15 - c) / 4] with
      | '.' -> -1
      | x -> int_of_string (Printf.sprintf "0x%c" x))

let cases_cells board =
  let cell c k = (if k = -1 then "." else Printf.sprintf "%x" k) ^ if c > 0 && c mod 4 = 0 then "/" else "" in
  String.concat "" (List.rev (List.mapi cell (Array.to_list board)))

@s,h let cases_code code : string = if Obj.is_int (Obj.repr code) then string_of_int (Obj.magic code) else Obj.magic code
@s,h
let cases_call name text (_board : int array) =
  let _number i = int_of_string (String.trim (List.nth (String.split_on_char ',' text) i)) in
  let _list x = "[" ^ String.concat "," (List.map string_of_int (Array.to_list x)) ^ "]" in
  match name with
@u   | "u" -> string_of_int (u (_number 0))
@v   | "v" -> string_of_int (v (_number 0) (_number 1))
@pi   | "pi" -> _list (pi (_number 0))
@gamma   | "gamma" -> cases_cells (gamma (_number 0) (_number 1))
@won   | "won" -> string_of_bool (won _board)
@g   | "g" -> string_of_int (g _board)
@s   | "s" -> cases_code (s _board)
@h   | "h" -> cases_code (h _board)
  | _ -> ""

let cases_result name text =
  let fresh () = if String.contains text '/' then cases_board text else [||] in
  let board = fresh () in
  match cases_call name text board with
  | found -> if board = fresh () then found else "$ALTERED"
  | exception Failure word when List.mem (String.lowercase_ascii word) ["todo"; "à faire"; "a faire"; ""] -> ""
  | exception error -> Printexc.to_string error

@g (* $REFERENCE *)
@g let cases_won (x : int array) =
@g   [0, 1; 4, 1; 8, 1; 12, 1; 0, 4; 1, 4; 2, 4; 3, 4; 0, 5; 3, 3] |> List.exists (fun (c, d) ->
@g       let some = x.(c) lor x.(c + d) lor x.(c + 2 * d) lor x.(c + 3 * d) in
@g       some >= 0 && (some <> 15 || x.(c) land x.(c + d) land x.(c + 2 * d) land x.(c + 3 * d) <> 0))
@g
@g let cases_moves x =
@g   let all = if cases_won x then [] else List.init 16 (fun k -> k) in
@g   let used = Array.fold_left (fun used p -> if p < 0 then used else used lor (1 lsl p)) 0 x in
@g   (List.filter (fun p -> (used lsr p) land 1 = 0) all, List.filter (fun c -> x.(c) < 0) all)
@g
@g let cases_child x p c = let child = Array.copy x in child.(c) <- p; child
@g
@g let rec cases_reaches x least =
@g   match cases_moves x with
@g   | [], _ -> cases_won x || least = 0
@g   | pieces, cells ->
@g     List.exists (fun p -> not (List.exists (fun c -> cases_reaches (cases_child x p c) (1 - least)) cells)) pieces
@g
@g let cases_value x = if not (cases_reaches x 0) then "-1" else if cases_reaches x 1 then "1" else "0"
@g
@g let rec cases_descend x found =
@g   let pieces, cells = cases_moves x in
@g   let valued p c = let child = cases_child x p c in (child, cases_result "g" (cases_cells child)) in
@g   let rows = List.map (fun p -> List.map (valued p) cells) pieces in
@g   match List.find_opt (fun (child, value) -> value <> cases_value child) (List.concat rows) with
@g   | Some (child, value) -> cases_descend child value
@g   | None ->
@g     Printf.printf "  $SMALLEST\n  g(%s) = %s, $RECURRENCE %s\n" (cases_cells x) found (cases_value x);
@g     let show (child, value) = cases_cells child ^ " = " ^ value in
@g     List.iter2 (fun p row -> Printf.printf "    P(%d) : %s\n" p (String.concat "  " (List.map show row))) pieces rows
@g
@g let rec cases_random () =
@g   let shuffled () = List.map snd (List.sort compare (List.init 16 (fun k -> (Random.bits (), k)))) in
@g   let x = Array.of_list (shuffled ()) in
@g   List.iteri (fun rank c -> if rank < 6 then x.(c) <- -1) (shuffled ());
@g   if cases_won x then cases_random () else ("g", cases_cells x, cases_value x, "$RANDOM")
@g
type cases_verdict = Cases_passed | Cases_failed | Cases_skipped

let cases_try cause (name, text, expected, tells) =
  let found = cases_result name text and length = String.length expected in
  let remainder () = string_of_int (int_of_string (String.sub ("0000" ^ expected) length 4)) in
  if found = "" then Cases_skipped
  else if found = expected || ((name = "s" || name = "h") && found = remainder ()) then Cases_passed
  else begin
    Printf.printf "$FAILED %s(%s)\n  $EXPECTED %s\n  $FOUND %s\n" name text expected found;
    (match cause with
     | Some other -> Printf.printf "  $FOLLOWS %s\n" other
     | None -> if found <> "$ALTERED" then Printf.printf "  %s\n" tells);
@g     if name = "g" && cause = None && String.length found <= 2 then cases_descend (cases_board text) found;
    Cases_failed
  end

let cases_test cases name cause =
  let finish = Sys.time () +. float $SECONDS in
  let rec go passed = function
@g     | [] when name = "g" && passed < 3000 && Sys.time () < finish -> go passed [cases_random ()]
    | [] -> Cases_passed
    | _ :: _ :: _ when Sys.time () > finish -> Printf.printf "%s $SLOW %d\n" name passed; Cases_passed
    | case :: others -> (match cases_try cause case with Cases_passed -> go (passed + 1) others | verdict -> verdict)
  in
  let verdict = go 0 (List.filter (fun (own, _, _, _) -> own = name) cases) in
  if verdict = Cases_skipped then Printf.printf "%s $SKIPPED\n" name;
  flush stdout;
  verdict

let cases_run functions cases =
  let test verdicts (name, needs) =
    let cause = List.find_opt (fun other -> List.mem (other, Cases_failed) verdicts) (String.split_on_char ' ' needs) in
    verdicts @ [(name, cases_test cases name cause)]
  in
  let verdicts = List.fold_left test [] functions in
  let such wanted = List.map fst (List.filter (fun (_, verdict) -> verdict = wanted) verdicts) in
  if such Cases_passed <> [] then print_endline ("$PASSED " ^ String.concat " " (such Cases_passed));
  if such Cases_failed <> [] && not !Sys.interactive then exit 1

let () = cases_run [
$FUNCTIONS
] [
$CASES
]

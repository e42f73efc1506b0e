
(* $PASTE
   $BOARDS
   $CODES
   $ADAPT *)
let cases_board text =
  Array.init 16 (fun c ->
      match text.[15 - c + (15 - c) / 4] with
      | '.' -> -1
      | x -> int_of_string (Printf.sprintf "0x%c" x))

let cases_call name text (_board : int array) =
  let _number i = int_of_string (String.trim (List.nth (String.split_on_char ',' text) i)) in
  let _list x = "[" ^ String.concat "," (List.map string_of_int (Array.to_list x)) ^ "]" in
  let _cell c k = (if k = -1 then "." else Printf.sprintf "%x" k) ^ if c > 0 && c mod 4 = 0 then "/" else "" in
  let _cells x = String.concat "" (List.rev (List.mapi _cell (Array.to_list x))) in
  match name with
@u   | "u" -> string_of_int (u (_number 0))
@v   | "v" -> string_of_int (v (_number 0) (_number 1))
@pi   | "pi" -> _list (pi (_number 0))
@gamma   | "gamma" -> _cells (gamma (_number 0) (_number 1))
@won   | "won" -> string_of_bool (won _board)
@g   | "g" -> string_of_int (g _board)
@s   | "s" -> s _board
@h   | "h" -> h _board
  | _ -> "?"

let cases_run (name, text, expected, tells) =
  let fresh () = if String.contains text '/' then cases_board text else [||] in
  let board = fresh () in
  let found = try cases_call name text board with error -> Printexc.to_string error in
  if found <> expected || board <> fresh () then begin
    Printf.printf "$FAILED %s(%s)\n  $EXPECTED %s\n  $FOUND %s\n  %s\n" name text expected found
      (if found = expected then "$ALTERED" else tells);
    exit 1
  end

let () = List.iter cases_run [
$CASES
]; print_endline "$PASSED"

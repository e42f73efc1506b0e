$title

@1
$terms
let m = (1 lsl 32) - 5
let u0 = if Array.length Sys.argv > 1 && not !Sys.interactive then int_of_string Sys.argv.(1) else 75
let terms = Array.make 3_200_032 u0
let () = for n = 1 to Array.length terms - 1 do terms.(n) <- 69070 * terms.(n - 1) mod m done

let u n = terms.(n)
let v n d = (d + 1) * u (16 * n + d) / m
let question1 n = Printf.sprintf "(%d, %d)" (u n mod 10000) (v n 15)

@2
$board
let pi n =
  let x = Array.make 16 0 in
  for d = 0 to 15 do
    let k = v n d in
    x.(d) <- x.(k);
    x.(k) <- d
  done;
  x

let gamma n length =
  let board = Array.make 16 (-1) and pieces = pi (2 * n) and cells = pi (2 * n + 1) in
  for d = 0 to length - 1 do board.(cells.(d)) <- pieces.(d) done;
  board

let bits p = Printf.sprintf "(%d,%d,%d,%d)" (p lsr 3) ((p lsr 2) land 1) ((p lsr 1) land 1) (p land 1)
let question2 n = let board = gamma n 16 in bits board.(0) ^ ", " ^ bits board.(15)

@3
$traits
let lines =
  List.map (fun (first, step) -> List.init 4 (fun i -> first + i * step))
    [0, 1; 4, 1; 8, 1; 12, 1; 0, 4; 1, 4; 2, 4; 3, 4; 0, 5; 3, 3]

let traits p = p lor ((15 - p) lsl 4)

$shared
let shared board line count =
  let rec go common count = function
    | [] -> if count = 0 then common else 0
    | c :: rest when board.(c) < 0 -> go common count rest
    | c :: rest -> go (common land traits board.(c)) (count - 1) rest
  in
  go 255 count line

let such_that test last = List.filter test (List.init (last + 1) Fun.id)
let count test last = string_of_int (List.length (such_that test last))
let question3 = count (fun n -> shared (gamma n 16) (List.hd lines) 4 <> 0)

@4
$won
let won board = List.exists (fun line -> shared board line 4 <> 0) lines
let question4 = count (fun n -> won (gamma n 16))

@5
$stop
let question5 n =
  let rec stop length = if length = 16 || won (gamma n length) then length else stop (length + 1) in
  Printf.sprintf "%d, %s" (stop 0) (bits (pi (2 * n)).(stop 0 - 1))

@6
$recurrence
let free_pieces board = such_that (fun p -> not (Array.mem p board)) 15
let empty_cells board = such_that (fun c -> board.(c) < 0) 15
let greatest value moves = List.fold_left (fun best move -> max best (value move)) (-1) moves

let rec plain_g board =
  let held p = greatest (fun c -> plain_g (Array.mapi (fun i k -> if i = c then p else k) board)) (empty_cells board) in
  if won board then 1
  else if empty_cells board = [] then 0
  else greatest (fun p -> - (held p)) (free_pieces board)

let question6 d =
  match such_that (fun n -> not (won (gamma n d)) && plain_g (gamma n d) = 1) 100 with
  | [] -> "0"
  | least :: others -> Printf.sprintf "%d, %d" (1 + List.length others) least

@8
$code
let code board =
  let high = ref 0 and low = ref 0 in
  for c = 0 to 15 do
    if board.(c) >= 0 then begin
      high := !high + (1 lsl (8 + c));
      if c < 14 then low := !low + (board.(c) lsl (4 * c)) else high := !high + (board.(c) lsl (4 * (c - 14)))
    end
  done;
  (!high, !low)

$remainder
let modulo (high, low) m = (high * ((1 lsl 56) mod m) + low) mod m
let s board = modulo (code board) 10000
let question8 (n, length) = string_of_int (s (gamma n length))

@9
$table
let slots = 16777259
let table = Array.make slots 0

let recall s =
  let entry = table.(modulo s slots) in
  if entry = 0 || entry lsr 4 <> snd s then (-1, 1) else (((entry lsr 2) land 3) - 2, (entry land 3) - 2)

$bounds
let remember s (lower, upper) value alpha beta =
  let lower = if value > alpha then max lower value else lower in
  let upper = if value < beta then min upper value else upper in
  table.(modulo s slots) <- (snd s lsl 4) lor ((lower + 2) lsl 2) lor (upper + 2)

@7
$pruning
let max (a : int) b = if a > b then a else b
let without x = List.filter (fun (y : int) -> y <> x)

let rec greatest_until enough best value = function
  | move :: others when best < enough -> greatest_until enough (max best (value best move)) value others
  | _ -> best

let rec search board pieces cells alpha beta =
  let explore () =
    $deadly
    let deadly = List.fold_left (fun all line -> all lor shared board line 3) 0 lines in
    let give best p =
      $window
      let enough = - (max best alpha) and others = without p pieces in
      let place held c =
        board.(c) <- p;
        let value = search board others (without c cells) (max held (-beta)) enough in
        board.(c) <- -1;
        value
      in
      - (greatest_until enough (-1) place cells)
    in
    greatest_until beta (-1) give (List.filter (fun p -> traits p land deadly = 0) pieces)
  in
  if cells = [] then 0
  else if List.length cells < 4 then explore ()
  else
    $lookup
    let key = code board in
    let lower, upper = recall key in
    if lower >= beta || lower = upper then lower
    else if upper <= alpha then upper
    else
      let value = explore () in
      remember key (lower, upper) value alpha beta;
      value

let g board = if won board then 1 else search board (free_pieces board) (empty_cells board) (-1) 1

let count_values (d, last) =
  let counts = Array.make 3 0 in
  for n = 0 to last do
    let board = gamma n d in
    if not (won board) then
      let k = g board + 1 in
      counts.(k) <- counts.(k) + 1
  done;
  Printf.sprintf "(%d, %d, %d)" counts.(0) counts.(1) counts.(2)

@10
$relabel
let sum term = List.fold_left (fun total x -> total + term x) 0

let relabelled placed =
  let _, top = List.fold_left Stdlib.max (-1, 0) placed in
  let word k = sum (fun (c, p) -> (((p lxor top) lsr k) land 1) lsl c) placed in
  let words = Array.of_list (List.rev (List.sort compare (List.init 4 word))) in
  let image = Array.make 16 (-1) in
  List.iter (fun (c, _) -> image.(c) <- sum (fun k -> ((words.(k) lsr c) land 1) lsl k) [0; 1; 2; 3]) placed;
  code image

$symmetries
let orders = [|0, 1; 0, 2; 1, 0; 1, 3; 2, 0; 2, 3; 3, 1; 3, 2|] |> Array.map (fun (a, b) -> [|a; b; 3 - b; 3 - a|])

let rho k c =
  let i = orders.(k / 4).(c / 4) and j = orders.(k / 4).(c mod 4) in
  let j = if k land 1 = 1 then 3 - j else j in
  if k land 2 = 2 then 4 * j + i else 4 * i + j

let normal board =
  let occupied = such_that (fun c -> board.(c) >= 0) 15 in
  let image k = relabelled (List.map (fun c -> (rho k c, board.(c))) occupied) in
  List.fold_left min (code board) (List.init 32 image)

let h board = modulo (normal board) 10000
let question10 n = Printf.sprintf "(%d, %d, %d)" (h (gamma n 1)) (h (gamma n 6)) (h (gamma n 15))

@11
$equivalent
let question11 (d, last) =
  let reference = normal (gamma 42 d) in
  count (fun n -> normal (gamma n d) = reference) last

@
$main
let answer number question parts =
  List.iteri (fun k parameters -> Printf.printf "%d%c %s\n%!" number "abc".[k] (question parameters)) parts

let () =
  Printf.printf "u0 = %d\n" u0;
  answer 1 question1 [2; 100; 10000];
  answer 2 question2 [0; 2; 1000];
  answer 3 question3 [3; 100; 10000];
  answer 4 question4 [10; 1000; 10000];
  answer 5 question5 [0; 30; 60];
  answer 6 question6 [15; 14; 12];
  answer 7 count_values [11, 100; 10, 100; 9, 100];
  answer 8 question8 [30, 1; 0, 6; 0, 15];
  answer 10 question10 [0; 30; 60];
  answer 11 question11 [1, 100; 2, 10000; 3, 10000];
  answer 9 count_values [10, 100000; 9, 10000; 8, 100]

(* A candidate's solution, with pruning and a table. *)
let m = (1 lsl 32) - 5
let rec from term n = if n = 0 then term else from (69070 * term mod m) (n - 1)
let u n = from 75 n
let v n d = (d + 1) * u (16 * n + d) / m
let pi n =
  let x = Array.make 16 0 in
  for d = 0 to 15 do let k = v n d in x.(d) <- x.(k); x.(k) <- d done; x
let gamma n length =
  let board = Array.make 16 (-1) and pieces = pi (2 * n) and cells = pi (2 * n + 1) in
  for d = 0 to length - 1 do board.(cells.(d)) <- pieces.(d) done; board
let lines = [0, 1; 4, 1; 8, 1; 12, 1; 0, 4; 1, 4; 2, 4; 3, 4; 0, 5; 3, 3]
let won board = lines |> List.exists (fun (first, step) ->
  let four = List.init 4 (fun i -> board.(first + i * step)) in
  not (List.mem (-1) four) && (List.fold_left (land) 15 four <> 0 || List.fold_left (lor) 0 four <> 15))

let all = List.init 16 Fun.id
let table = Hashtbl.create 1000
let best moves alpha beta value =
  List.fold_left (fun best move -> if best >= beta then best else max best (value move (max alpha best))) (-1) moves
let rec search board alpha beta =
  if won board then 1 else if not (Array.mem (-1) board) then 0 else
  let key = String.init 16 (fun c -> Char.chr (board.(c) + 1)), alpha, beta in
  try Hashtbl.find table key with Not_found ->
    let free = List.filter (fun p -> not (Array.mem p board)) all in
    let value = best free alpha beta (fun p alpha -> - (hold board p (-beta) (-alpha))) in
    Hashtbl.add table key value; value
and hold board p alpha beta =
  best (List.filter (fun c -> board.(c) < 0) all) alpha beta (fun c alpha ->
    search (Array.mapi (fun i k -> if i = c then p else k) board) alpha beta)
let g board = search board (-1) 1

(* A code is its 20 hexadecimal digits, the highest first. *)
let digits board =
  let bit c = if board.(c) < 0 then 0 else 1 lsl (c mod 4) in
  List.rev (List.map (fun c -> max 0 board.(c)) all @ List.map (fun c -> bit c + bit (c + 1) + bit (c + 2) + bit (c + 3)) [0; 4; 8; 12])
let decimal digits =
  let add (high, low) digit = let low = 16 * low + digit in 16 * high + low / 1_000_000_000, low mod 1_000_000_000 in
  match List.fold_left add (0, 0) digits with 0, low -> string_of_int low | high, low -> Printf.sprintf "%d%09d" high low
let s board = decimal (digits board)
let rec orders = function [] -> [[]] | l -> List.concat_map (fun x -> List.map (List.cons x) (orders (List.filter ((<>) x) l))) l
let h board =
  let least = ref (digits board) and four = List.map Array.of_list (orders [0; 1; 2; 3]) in
  four |> List.filter (fun r -> r.(0) + r.(3) = 3) |> List.iter (fun r -> [0; 3; 4; 7] |> List.iter (fun how ->
    let image = Array.init 16 (fun c ->
      let i = r.(c / 4) and j = r.(c mod 4) lxor (how land 3) in board.(if how < 4 then 4 * i + j else 4 * j + i)) in
    four |> List.iter (fun p -> for mask = 0 to 15 do
      let relabel k = if k < 0 then k else List.fold_left (fun x i -> x lxor (((k lsr p.(i)) land 1) lsl i)) mask [0; 1; 2; 3] in
      least := min !least (digits (Array.map relabel image)) done)));
  decimal !least

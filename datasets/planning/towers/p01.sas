begin_version
3
end_version
begin_metric
0
end_metric
10
begin_variable
var0
-1
2
Atom bare(d2)
NegatedAtom bare(d2)
end_variable
begin_variable
var1
-1
2
Atom bare(d3)
NegatedAtom bare(d3)
end_variable
begin_variable
var2
-1
2
Atom bare(d4)
NegatedAtom bare(d4)
end_variable
begin_variable
var3
-1
2
Atom bare(peg1)
NegatedAtom bare(peg1)
end_variable
begin_variable
var4
-1
2
Atom bare(peg2)
NegatedAtom bare(peg2)
end_variable
begin_variable
var5
-1
2
Atom bare(peg3)
NegatedAtom bare(peg3)
end_variable
begin_variable
var6
-1
3
Atom on(d4, peg1)
Atom on(d4, peg2)
Atom on(d4, peg3)
end_variable
begin_variable
var7
-1
4
Atom on(d3, d4)
Atom on(d3, peg1)
Atom on(d3, peg2)
Atom on(d3, peg3)
end_variable
begin_variable
var8
-1
6
Atom on(d1, d2)
Atom on(d1, d3)
Atom on(d1, d4)
Atom on(d1, peg1)
Atom on(d1, peg2)
Atom on(d1, peg3)
end_variable
begin_variable
var9
-1
5
Atom on(d2, d3)
Atom on(d2, d4)
Atom on(d2, peg1)
Atom on(d2, peg2)
Atom on(d2, peg3)
end_variable
6
begin_mutex_group
2
0 0
8 0
end_mutex_group
begin_mutex_group
3
1 0
8 1
9 0
end_mutex_group
begin_mutex_group
4
2 0
8 2
9 1
7 0
end_mutex_group
begin_mutex_group
5
3 0
8 3
9 2
7 1
6 0
end_mutex_group
begin_mutex_group
5
4 0
8 4
9 3
7 2
6 1
end_mutex_group
begin_mutex_group
5
5 0
8 5
9 4
7 3
6 2
end_mutex_group
begin_state
0
1
1
1
0
1
0
0
1
4
end_state
begin_goal
4
6 2
7 0
8 0
9 0
end_goal
68
begin_operator
move d1 d2 d3
0
3
0 0 -1 0
0 1 0 1
0 8 0 1
1
end_operator
begin_operator
move d1 d2 d4
0
3
0 0 -1 0
0 2 0 1
0 8 0 2
1
end_operator
begin_operator
move d1 d2 peg1
0
3
0 0 -1 0
0 3 0 1
0 8 0 3
1
end_operator
begin_operator
move d1 d2 peg2
0
3
0 0 -1 0
0 4 0 1
0 8 0 4
1
end_operator
begin_operator
move d1 d2 peg3
0
3
0 0 -1 0
0 5 0 1
0 8 0 5
1
end_operator
begin_operator
move d1 d3 d2
0
3
0 0 0 1
0 1 -1 0
0 8 1 0
1
end_operator
begin_operator
move d1 d3 d4
0
3
0 1 -1 0
0 2 0 1
0 8 1 2
1
end_operator
begin_operator
move d1 d3 peg1
0
3
0 1 -1 0
0 3 0 1
0 8 1 3
1
end_operator
begin_operator
move d1 d3 peg2
0
3
0 1 -1 0
0 4 0 1
0 8 1 4
1
end_operator
begin_operator
move d1 d3 peg3
0
3
0 1 -1 0
0 5 0 1
0 8 1 5
1
end_operator
begin_operator
move d1 d4 d2
0
3
0 0 0 1
0 2 -1 0
0 8 2 0
1
end_operator
begin_operator
move d1 d4 d3
0
3
0 1 0 1
0 2 -1 0
0 8 2 1
1
end_operator
begin_operator
move d1 d4 peg1
0
3
0 2 -1 0
0 3 0 1
0 8 2 3
1
end_operator
begin_operator
move d1 d4 peg2
0
3
0 2 -1 0
0 4 0 1
0 8 2 4
1
end_operator
begin_operator
move d1 d4 peg3
0
3
0 2 -1 0
0 5 0 1
0 8 2 5
1
end_operator
begin_operator
move d1 peg1 d2
0
3
0 0 0 1
0 3 -1 0
0 8 3 0
1
end_operator
begin_operator
move d1 peg1 d3
0
3
0 1 0 1
0 3 -1 0
0 8 3 1
1
end_operator
begin_operator
move d1 peg1 d4
0
3
0 2 0 1
0 3 -1 0
0 8 3 2
1
end_operator
begin_operator
move d1 peg1 peg2
0
3
0 3 -1 0
0 4 0 1
0 8 3 4
1
end_operator
begin_operator
move d1 peg1 peg3
0
3
0 3 -1 0
0 5 0 1
0 8 3 5
1
end_operator
begin_operator
move d1 peg2 d2
0
3
0 0 0 1
0 4 -1 0
0 8 4 0
1
end_operator
begin_operator
move d1 peg2 d3
0
3
0 1 0 1
0 4 -1 0
0 8 4 1
1
end_operator
begin_operator
move d1 peg2 d4
0
3
0 2 0 1
0 4 -1 0
0 8 4 2
1
end_operator
begin_operator
move d1 peg2 peg1
0
3
0 3 0 1
0 4 -1 0
0 8 4 3
1
end_operator
begin_operator
move d1 peg2 peg3
0
3
0 4 -1 0
0 5 0 1
0 8 4 5
1
end_operator
begin_operator
move d1 peg3 d2
0
3
0 0 0 1
0 5 -1 0
0 8 5 0
1
end_operator
begin_operator
move d1 peg3 d3
0
3
0 1 0 1
0 5 -1 0
0 8 5 1
1
end_operator
begin_operator
move d1 peg3 d4
0
3
0 2 0 1
0 5 -1 0
0 8 5 2
1
end_operator
begin_operator
move d1 peg3 peg1
0
3
0 3 0 1
0 5 -1 0
0 8 5 3
1
end_operator
begin_operator
move d1 peg3 peg2
0
3
0 4 0 1
0 5 -1 0
0 8 5 4
1
end_operator
begin_operator
move d2 d3 d4
1
0 0
3
0 1 -1 0
0 2 0 1
0 9 0 1
1
end_operator
begin_operator
move d2 d3 peg1
1
0 0
3
0 1 -1 0
0 3 0 1
0 9 0 2
1
end_operator
begin_operator
move d2 d3 peg2
1
0 0
3
0 1 -1 0
0 4 0 1
0 9 0 3
1
end_operator
begin_operator
move d2 d3 peg3
1
0 0
3
0 1 -1 0
0 5 0 1
0 9 0 4
1
end_operator
begin_operator
move d2 d4 d3
1
0 0
3
0 1 0 1
0 2 -1 0
0 9 1 0
1
end_operator
begin_operator
move d2 d4 peg1
1
0 0
3
0 2 -1 0
0 3 0 1
0 9 1 2
1
end_operator
begin_operator
move d2 d4 peg2
1
0 0
3
0 2 -1 0
0 4 0 1
0 9 1 3
1
end_operator
begin_operator
move d2 d4 peg3
1
0 0
3
0 2 -1 0
0 5 0 1
0 9 1 4
1
end_operator
begin_operator
move d2 peg1 d3
1
0 0
3
0 1 0 1
0 3 -1 0
0 9 2 0
1
end_operator
begin_operator
move d2 peg1 d4
1
0 0
3
0 2 0 1
0 3 -1 0
0 9 2 1
1
end_operator
begin_operator
move d2 peg1 peg2
1
0 0
3
0 3 -1 0
0 4 0 1
0 9 2 3
1
end_operator
begin_operator
move d2 peg1 peg3
1
0 0
3
0 3 -1 0
0 5 0 1
0 9 2 4
1
end_operator
begin_operator
move d2 peg2 d3
1
0 0
3
0 1 0 1
0 4 -1 0
0 9 3 0
1
end_operator
begin_operator
move d2 peg2 d4
1
0 0
3
0 2 0 1
0 4 -1 0
0 9 3 1
1
end_operator
begin_operator
move d2 peg2 peg1
1
0 0
3
0 3 0 1
0 4 -1 0
0 9 3 2
1
end_operator
begin_operator
move d2 peg2 peg3
1
0 0
3
0 4 -1 0
0 5 0 1
0 9 3 4
1
end_operator
begin_operator
move d2 peg3 d3
1
0 0
3
0 1 0 1
0 5 -1 0
0 9 4 0
1
end_operator
begin_operator
move d2 peg3 d4
1
0 0
3
0 2 0 1
0 5 -1 0
0 9 4 1
1
end_operator
begin_operator
move d2 peg3 peg1
1
0 0
3
0 3 0 1
0 5 -1 0
0 9 4 2
1
end_operator
begin_operator
move d2 peg3 peg2
1
0 0
3
0 4 0 1
0 5 -1 0
0 9 4 3
1
end_operator
begin_operator
move d3 d4 peg1
1
1 0
3
0 2 -1 0
0 3 0 1
0 7 0 1
1
end_operator
begin_operator
move d3 d4 peg2
1
1 0
3
0 2 -1 0
0 4 0 1
0 7 0 2
1
end_operator
begin_operator
move d3 d4 peg3
1
1 0
3
0 2 -1 0
0 5 0 1
0 7 0 3
1
end_operator
begin_operator
move d3 peg1 d4
1
1 0
3
0 2 0 1
0 3 -1 0
0 7 1 0
1
end_operator
begin_operator
move d3 peg1 peg2
1
1 0
3
0 3 -1 0
0 4 0 1
0 7 1 2
1
end_operator
begin_operator
move d3 peg1 peg3
1
1 0
3
0 3 -1 0
0 5 0 1
0 7 1 3
1
end_operator
begin_operator
move d3 peg2 d4
1
1 0
3
0 2 0 1
0 4 -1 0
0 7 2 0
1
end_operator
begin_operator
move d3 peg2 peg1
1
1 0
3
0 3 0 1
0 4 -1 0
0 7 2 1
1
end_operator
begin_operator
move d3 peg2 peg3
1
1 0
3
0 4 -1 0
0 5 0 1
0 7 2 3
1
end_operator
begin_operator
move d3 peg3 d4
1
1 0
3
0 2 0 1
0 5 -1 0
0 7 3 0
1
end_operator
begin_operator
move d3 peg3 peg1
1
1 0
3
0 3 0 1
0 5 -1 0
0 7 3 1
1
end_operator
begin_operator
move d3 peg3 peg2
1
1 0
3
0 4 0 1
0 5 -1 0
0 7 3 2
1
end_operator
begin_operator
move d4 peg1 peg2
1
2 0
3
0 3 -1 0
0 4 0 1
0 6 0 1
1
end_operator
begin_operator
move d4 peg1 peg3
1
2 0
3
0 3 -1 0
0 5 0 1
0 6 0 2
1
end_operator
begin_operator
move d4 peg2 peg1
1
2 0
3
0 3 0 1
0 4 -1 0
0 6 1 0
1
end_operator
begin_operator
move d4 peg2 peg3
1
2 0
3
0 4 -1 0
0 5 0 1
0 6 1 2
1
end_operator
begin_operator
move d4 peg3 peg1
1
2 0
3
0 3 0 1
0 5 -1 0
0 6 2 0
1
end_operator
begin_operator
move d4 peg3 peg2
1
2 0
3
0 4 0 1
0 5 -1 0
0 6 2 1
1
end_operator
0

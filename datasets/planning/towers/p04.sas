begin_version
3
end_version
begin_metric
0
end_metric
17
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
Atom bare(d5)
NegatedAtom bare(d5)
end_variable
begin_variable
var4
-1
2
Atom bare(d6)
NegatedAtom bare(d6)
end_variable
begin_variable
var5
-1
2
Atom bare(d7)
NegatedAtom bare(d7)
end_variable
begin_variable
var6
-1
2
Atom bare(peg1)
NegatedAtom bare(peg1)
end_variable
begin_variable
var7
-1
2
Atom bare(peg2)
NegatedAtom bare(peg2)
end_variable
begin_variable
var8
-1
2
Atom bare(peg3)
NegatedAtom bare(peg3)
end_variable
begin_variable
var9
-1
2
Atom bare(peg4)
NegatedAtom bare(peg4)
end_variable
begin_variable
var10
-1
4
Atom on(d7, peg1)
Atom on(d7, peg2)
Atom on(d7, peg3)
Atom on(d7, peg4)
end_variable
begin_variable
var11
-1
5
Atom on(d6, d7)
Atom on(d6, peg1)
Atom on(d6, peg2)
Atom on(d6, peg3)
Atom on(d6, peg4)
end_variable
begin_variable
var12
-1
6
Atom on(d5, d6)
Atom on(d5, d7)
Atom on(d5, peg1)
Atom on(d5, peg2)
Atom on(d5, peg3)
Atom on(d5, peg4)
end_variable
begin_variable
var13
-1
7
Atom on(d4, d5)
Atom on(d4, d6)
Atom on(d4, d7)
Atom on(d4, peg1)
Atom on(d4, peg2)
Atom on(d4, peg3)
Atom on(d4, peg4)
end_variable
begin_variable
var14
-1
8
Atom on(d3, d4)
Atom on(d3, d5)
Atom on(d3, d6)
Atom on(d3, d7)
Atom on(d3, peg1)
Atom on(d3, peg2)
Atom on(d3, peg3)
Atom on(d3, peg4)
end_variable
begin_variable
var15
-1
10
Atom on(d1, d2)
Atom on(d1, d3)
Atom on(d1, d4)
Atom on(d1, d5)
Atom on(d1, d6)
Atom on(d1, d7)
Atom on(d1, peg1)
Atom on(d1, peg2)
Atom on(d1, peg3)
Atom on(d1, peg4)
end_variable
begin_variable
var16
-1
9
Atom on(d2, d3)
Atom on(d2, d4)
Atom on(d2, d5)
Atom on(d2, d6)
Atom on(d2, d7)
Atom on(d2, peg1)
Atom on(d2, peg2)
Atom on(d2, peg3)
Atom on(d2, peg4)
end_variable
10
begin_mutex_group
2
0 0
15 0
end_mutex_group
begin_mutex_group
3
1 0
15 1
16 0
end_mutex_group
begin_mutex_group
4
2 0
15 2
16 1
14 0
end_mutex_group
begin_mutex_group
5
3 0
15 3
16 2
14 1
13 0
end_mutex_group
begin_mutex_group
6
4 0
15 4
16 3
14 2
13 1
12 0
end_mutex_group
begin_mutex_group
7
5 0
15 5
16 4
14 3
13 2
12 1
11 0
end_mutex_group
begin_mutex_group
8
6 0
15 6
16 5
14 4
13 3
12 2
11 1
10 0
end_mutex_group
begin_mutex_group
8
7 0
15 7
16 6
14 5
13 4
12 3
11 2
10 1
end_mutex_group
begin_mutex_group
8
8 0
15 8
16 7
14 6
13 5
12 4
11 3
10 2
end_mutex_group
begin_mutex_group
8
9 0
15 9
16 8
14 7
13 6
12 5
11 4
10 3
end_mutex_group
begin_state
0
1
0
0
1
1
1
1
1
1
0
2
4
2
7
4
0
end_state
begin_goal
7
10 3
11 0
12 0
13 0
14 0
15 0
16 0
end_goal
322
begin_operator
move d1 d2 d3
0
3
0 0 -1 0
0 1 0 1
0 15 0 1
1
end_operator
begin_operator
move d1 d2 d4
0
3
0 0 -1 0
0 2 0 1
0 15 0 2
1
end_operator
begin_operator
move d1 d2 d5
0
3
0 0 -1 0
0 3 0 1
0 15 0 3
1
end_operator
begin_operator
move d1 d2 d6
0
3
0 0 -1 0
0 4 0 1
0 15 0 4
1
end_operator
begin_operator
move d1 d2 d7
0
3
0 0 -1 0
0 5 0 1
0 15 0 5
1
end_operator
begin_operator
move d1 d2 peg1
0
3
0 0 -1 0
0 6 0 1
0 15 0 6
1
end_operator
begin_operator
move d1 d2 peg2
0
3
0 0 -1 0
0 7 0 1
0 15 0 7
1
end_operator
begin_operator
move d1 d2 peg3
0
3
0 0 -1 0
0 8 0 1
0 15 0 8
1
end_operator
begin_operator
move d1 d2 peg4
0
3
0 0 -1 0
0 9 0 1
0 15 0 9
1
end_operator
begin_operator
move d1 d3 d2
0
3
0 0 0 1
0 1 -1 0
0 15 1 0
1
end_operator
begin_operator
move d1 d3 d4
0
3
0 1 -1 0
0 2 0 1
0 15 1 2
1
end_operator
begin_operator
move d1 d3 d5
0
3
0 1 -1 0
0 3 0 1
0 15 1 3
1
end_operator
begin_operator
move d1 d3 d6
0
3
0 1 -1 0
0 4 0 1
0 15 1 4
1
end_operator
begin_operator
move d1 d3 d7
0
3
0 1 -1 0
0 5 0 1
0 15 1 5
1
end_operator
begin_operator
move d1 d3 peg1
0
3
0 1 -1 0
0 6 0 1
0 15 1 6
1
end_operator
begin_operator
move d1 d3 peg2
0
3
0 1 -1 0
0 7 0 1
0 15 1 7
1
end_operator
begin_operator
move d1 d3 peg3
0
3
0 1 -1 0
0 8 0 1
0 15 1 8
1
end_operator
begin_operator
move d1 d3 peg4
0
3
0 1 -1 0
0 9 0 1
0 15 1 9
1
end_operator
begin_operator
move d1 d4 d2
0
3
0 0 0 1
0 2 -1 0
0 15 2 0
1
end_operator
begin_operator
move d1 d4 d3
0
3
0 1 0 1
0 2 -1 0
0 15 2 1
1
end_operator
begin_operator
move d1 d4 d5
0
3
0 2 -1 0
0 3 0 1
0 15 2 3
1
end_operator
begin_operator
move d1 d4 d6
0
3
0 2 -1 0
0 4 0 1
0 15 2 4
1
end_operator
begin_operator
move d1 d4 d7
0
3
0 2 -1 0
0 5 0 1
0 15 2 5
1
end_operator
begin_operator
move d1 d4 peg1
0
3
0 2 -1 0
0 6 0 1
0 15 2 6
1
end_operator
begin_operator
move d1 d4 peg2
0
3
0 2 -1 0
0 7 0 1
0 15 2 7
1
end_operator
begin_operator
move d1 d4 peg3
0
3
0 2 -1 0
0 8 0 1
0 15 2 8
1
end_operator
begin_operator
move d1 d4 peg4
0
3
0 2 -1 0
0 9 0 1
0 15 2 9
1
end_operator
begin_operator
move d1 d5 d2
0
3
0 0 0 1
0 3 -1 0
0 15 3 0
1
end_operator
begin_operator
move d1 d5 d3
0
3
0 1 0 1
0 3 -1 0
0 15 3 1
1
end_operator
begin_operator
move d1 d5 d4
0
3
0 2 0 1
0 3 -1 0
0 15 3 2
1
end_operator
begin_operator
move d1 d5 d6
0
3
0 3 -1 0
0 4 0 1
0 15 3 4
1
end_operator
begin_operator
move d1 d5 d7
0
3
0 3 -1 0
0 5 0 1
0 15 3 5
1
end_operator
begin_operator
move d1 d5 peg1
0
3
0 3 -1 0
0 6 0 1
0 15 3 6
1
end_operator
begin_operator
move d1 d5 peg2
0
3
0 3 -1 0
0 7 0 1
0 15 3 7
1
end_operator
begin_operator
move d1 d5 peg3
0
3
0 3 -1 0
0 8 0 1
0 15 3 8
1
end_operator
begin_operator
move d1 d5 peg4
0
3
0 3 -1 0
0 9 0 1
0 15 3 9
1
end_operator
begin_operator
move d1 d6 d2
0
3
0 0 0 1
0 4 -1 0
0 15 4 0
1
end_operator
begin_operator
move d1 d6 d3
0
3
0 1 0 1
0 4 -1 0
0 15 4 1
1
end_operator
begin_operator
move d1 d6 d4
0
3
0 2 0 1
0 4 -1 0
0 15 4 2
1
end_operator
begin_operator
move d1 d6 d5
0
3
0 3 0 1
0 4 -1 0
0 15 4 3
1
end_operator
begin_operator
move d1 d6 d7
0
3
0 4 -1 0
0 5 0 1
0 15 4 5
1
end_operator
begin_operator
move d1 d6 peg1
0
3
0 4 -1 0
0 6 0 1
0 15 4 6
1
end_operator
begin_operator
move d1 d6 peg2
0
3
0 4 -1 0
0 7 0 1
0 15 4 7
1
end_operator
begin_operator
move d1 d6 peg3
0
3
0 4 -1 0
0 8 0 1
0 15 4 8
1
end_operator
begin_operator
move d1 d6 peg4
0
3
0 4 -1 0
0 9 0 1
0 15 4 9
1
end_operator
begin_operator
move d1 d7 d2
0
3
0 0 0 1
0 5 -1 0
0 15 5 0
1
end_operator
begin_operator
move d1 d7 d3
0
3
0 1 0 1
0 5 -1 0
0 15 5 1
1
end_operator
begin_operator
move d1 d7 d4
0
3
0 2 0 1
0 5 -1 0
0 15 5 2
1
end_operator
begin_operator
move d1 d7 d5
0
3
0 3 0 1
0 5 -1 0
0 15 5 3
1
end_operator
begin_operator
move d1 d7 d6
0
3
0 4 0 1
0 5 -1 0
0 15 5 4
1
end_operator
begin_operator
move d1 d7 peg1
0
3
0 5 -1 0
0 6 0 1
0 15 5 6
1
end_operator
begin_operator
move d1 d7 peg2
0
3
0 5 -1 0
0 7 0 1
0 15 5 7
1
end_operator
begin_operator
move d1 d7 peg3
0
3
0 5 -1 0
0 8 0 1
0 15 5 8
1
end_operator
begin_operator
move d1 d7 peg4
0
3
0 5 -1 0
0 9 0 1
0 15 5 9
1
end_operator
begin_operator
move d1 peg1 d2
0
3
0 0 0 1
0 6 -1 0
0 15 6 0
1
end_operator
begin_operator
move d1 peg1 d3
0
3
0 1 0 1
0 6 -1 0
0 15 6 1
1
end_operator
begin_operator
move d1 peg1 d4
0
3
0 2 0 1
0 6 -1 0
0 15 6 2
1
end_operator
begin_operator
move d1 peg1 d5
0
3
0 3 0 1
0 6 -1 0
0 15 6 3
1
end_operator
begin_operator
move d1 peg1 d6
0
3
0 4 0 1
0 6 -1 0
0 15 6 4
1
end_operator
begin_operator
move d1 peg1 d7
0
3
0 5 0 1
0 6 -1 0
0 15 6 5
1
end_operator
begin_operator
move d1 peg1 peg2
0
3
0 6 -1 0
0 7 0 1
0 15 6 7
1
end_operator
begin_operator
move d1 peg1 peg3
0
3
0 6 -1 0
0 8 0 1
0 15 6 8
1
end_operator
begin_operator
move d1 peg1 peg4
0
3
0 6 -1 0
0 9 0 1
0 15 6 9
1
end_operator
begin_operator
move d1 peg2 d2
0
3
0 0 0 1
0 7 -1 0
0 15 7 0
1
end_operator
begin_operator
move d1 peg2 d3
0
3
0 1 0 1
0 7 -1 0
0 15 7 1
1
end_operator
begin_operator
move d1 peg2 d4
0
3
0 2 0 1
0 7 -1 0
0 15 7 2
1
end_operator
begin_operator
move d1 peg2 d5
0
3
0 3 0 1
0 7 -1 0
0 15 7 3
1
end_operator
begin_operator
move d1 peg2 d6
0
3
0 4 0 1
0 7 -1 0
0 15 7 4
1
end_operator
begin_operator
move d1 peg2 d7
0
3
0 5 0 1
0 7 -1 0
0 15 7 5
1
end_operator
begin_operator
move d1 peg2 peg1
0
3
0 6 0 1
0 7 -1 0
0 15 7 6
1
end_operator
begin_operator
move d1 peg2 peg3
0
3
0 7 -1 0
0 8 0 1
0 15 7 8
1
end_operator
begin_operator
move d1 peg2 peg4
0
3
0 7 -1 0
0 9 0 1
0 15 7 9
1
end_operator
begin_operator
move d1 peg3 d2
0
3
0 0 0 1
0 8 -1 0
0 15 8 0
1
end_operator
begin_operator
move d1 peg3 d3
0
3
0 1 0 1
0 8 -1 0
0 15 8 1
1
end_operator
begin_operator
move d1 peg3 d4
0
3
0 2 0 1
0 8 -1 0
0 15 8 2
1
end_operator
begin_operator
move d1 peg3 d5
0
3
0 3 0 1
0 8 -1 0
0 15 8 3
1
end_operator
begin_operator
move d1 peg3 d6
0
3
0 4 0 1
0 8 -1 0
0 15 8 4
1
end_operator
begin_operator
move d1 peg3 d7
0
3
0 5 0 1
0 8 -1 0
0 15 8 5
1
end_operator
begin_operator
move d1 peg3 peg1
0
3
0 6 0 1
0 8 -1 0
0 15 8 6
1
end_operator
begin_operator
move d1 peg3 peg2
0
3
0 7 0 1
0 8 -1 0
0 15 8 7
1
end_operator
begin_operator
move d1 peg3 peg4
0
3
0 8 -1 0
0 9 0 1
0 15 8 9
1
end_operator
begin_operator
move d1 peg4 d2
0
3
0 0 0 1
0 9 -1 0
0 15 9 0
1
end_operator
begin_operator
move d1 peg4 d3
0
3
0 1 0 1
0 9 -1 0
0 15 9 1
1
end_operator
begin_operator
move d1 peg4 d4
0
3
0 2 0 1
0 9 -1 0
0 15 9 2
1
end_operator
begin_operator
move d1 peg4 d5
0
3
0 3 0 1
0 9 -1 0
0 15 9 3
1
end_operator
begin_operator
move d1 peg4 d6
0
3
0 4 0 1
0 9 -1 0
0 15 9 4
1
end_operator
begin_operator
move d1 peg4 d7
0
3
0 5 0 1
0 9 -1 0
0 15 9 5
1
end_operator
begin_operator
move d1 peg4 peg1
0
3
0 6 0 1
0 9 -1 0
0 15 9 6
1
end_operator
begin_operator
move d1 peg4 peg2
0
3
0 7 0 1
0 9 -1 0
0 15 9 7
1
end_operator
begin_operator
move d1 peg4 peg3
0
3
0 8 0 1
0 9 -1 0
0 15 9 8
1
end_operator
begin_operator
move d2 d3 d4
1
0 0
3
0 1 -1 0
0 2 0 1
0 16 0 1
1
end_operator
begin_operator
move d2 d3 d5
1
0 0
3
0 1 -1 0
0 3 0 1
0 16 0 2
1
end_operator
begin_operator
move d2 d3 d6
1
0 0
3
0 1 -1 0
0 4 0 1
0 16 0 3
1
end_operator
begin_operator
move d2 d3 d7
1
0 0
3
0 1 -1 0
0 5 0 1
0 16 0 4
1
end_operator
begin_operator
move d2 d3 peg1
1
0 0
3
0 1 -1 0
0 6 0 1
0 16 0 5
1
end_operator
begin_operator
move d2 d3 peg2
1
0 0
3
0 1 -1 0
0 7 0 1
0 16 0 6
1
end_operator
begin_operator
move d2 d3 peg3
1
0 0
3
0 1 -1 0
0 8 0 1
0 16 0 7
1
end_operator
begin_operator
move d2 d3 peg4
1
0 0
3
0 1 -1 0
0 9 0 1
0 16 0 8
1
end_operator
begin_operator
move d2 d4 d3
1
0 0
3
0 1 0 1
0 2 -1 0
0 16 1 0
1
end_operator
begin_operator
move d2 d4 d5
1
0 0
3
0 2 -1 0
0 3 0 1
0 16 1 2
1
end_operator
begin_operator
move d2 d4 d6
1
0 0
3
0 2 -1 0
0 4 0 1
0 16 1 3
1
end_operator
begin_operator
move d2 d4 d7
1
0 0
3
0 2 -1 0
0 5 0 1
0 16 1 4
1
end_operator
begin_operator
move d2 d4 peg1
1
0 0
3
0 2 -1 0
0 6 0 1
0 16 1 5
1
end_operator
begin_operator
move d2 d4 peg2
1
0 0
3
0 2 -1 0
0 7 0 1
0 16 1 6
1
end_operator
begin_operator
move d2 d4 peg3
1
0 0
3
0 2 -1 0
0 8 0 1
0 16 1 7
1
end_operator
begin_operator
move d2 d4 peg4
1
0 0
3
0 2 -1 0
0 9 0 1
0 16 1 8
1
end_operator
begin_operator
move d2 d5 d3
1
0 0
3
0 1 0 1
0 3 -1 0
0 16 2 0
1
end_operator
begin_operator
move d2 d5 d4
1
0 0
3
0 2 0 1
0 3 -1 0
0 16 2 1
1
end_operator
begin_operator
move d2 d5 d6
1
0 0
3
0 3 -1 0
0 4 0 1
0 16 2 3
1
end_operator
begin_operator
move d2 d5 d7
1
0 0
3
0 3 -1 0
0 5 0 1
0 16 2 4
1
end_operator
begin_operator
move d2 d5 peg1
1
0 0
3
0 3 -1 0
0 6 0 1
0 16 2 5
1
end_operator
begin_operator
move d2 d5 peg2
1
0 0
3
0 3 -1 0
0 7 0 1
0 16 2 6
1
end_operator
begin_operator
move d2 d5 peg3
1
0 0
3
0 3 -1 0
0 8 0 1
0 16 2 7
1
end_operator
begin_operator
move d2 d5 peg4
1
0 0
3
0 3 -1 0
0 9 0 1
0 16 2 8
1
end_operator
begin_operator
move d2 d6 d3
1
0 0
3
0 1 0 1
0 4 -1 0
0 16 3 0
1
end_operator
begin_operator
move d2 d6 d4
1
0 0
3
0 2 0 1
0 4 -1 0
0 16 3 1
1
end_operator
begin_operator
move d2 d6 d5
1
0 0
3
0 3 0 1
0 4 -1 0
0 16 3 2
1
end_operator
begin_operator
move d2 d6 d7
1
0 0
3
0 4 -1 0
0 5 0 1
0 16 3 4
1
end_operator
begin_operator
move d2 d6 peg1
1
0 0
3
0 4 -1 0
0 6 0 1
0 16 3 5
1
end_operator
begin_operator
move d2 d6 peg2
1
0 0
3
0 4 -1 0
0 7 0 1
0 16 3 6
1
end_operator
begin_operator
move d2 d6 peg3
1
0 0
3
0 4 -1 0
0 8 0 1
0 16 3 7
1
end_operator
begin_operator
move d2 d6 peg4
1
0 0
3
0 4 -1 0
0 9 0 1
0 16 3 8
1
end_operator
begin_operator
move d2 d7 d3
1
0 0
3
0 1 0 1
0 5 -1 0
0 16 4 0
1
end_operator
begin_operator
move d2 d7 d4
1
0 0
3
0 2 0 1
0 5 -1 0
0 16 4 1
1
end_operator
begin_operator
move d2 d7 d5
1
0 0
3
0 3 0 1
0 5 -1 0
0 16 4 2
1
end_operator
begin_operator
move d2 d7 d6
1
0 0
3
0 4 0 1
0 5 -1 0
0 16 4 3
1
end_operator
begin_operator
move d2 d7 peg1
1
0 0
3
0 5 -1 0
0 6 0 1
0 16 4 5
1
end_operator
begin_operator
move d2 d7 peg2
1
0 0
3
0 5 -1 0
0 7 0 1
0 16 4 6
1
end_operator
begin_operator
move d2 d7 peg3
1
0 0
3
0 5 -1 0
0 8 0 1
0 16 4 7
1
end_operator
begin_operator
move d2 d7 peg4
1
0 0
3
0 5 -1 0
0 9 0 1
0 16 4 8
1
end_operator
begin_operator
move d2 peg1 d3
1
0 0
3
0 1 0 1
0 6 -1 0
0 16 5 0
1
end_operator
begin_operator
move d2 peg1 d4
1
0 0
3
0 2 0 1
0 6 -1 0
0 16 5 1
1
end_operator
begin_operator
move d2 peg1 d5
1
0 0
3
0 3 0 1
0 6 -1 0
0 16 5 2
1
end_operator
begin_operator
move d2 peg1 d6
1
0 0
3
0 4 0 1
0 6 -1 0
0 16 5 3
1
end_operator
begin_operator
move d2 peg1 d7
1
0 0
3
0 5 0 1
0 6 -1 0
0 16 5 4
1
end_operator
begin_operator
move d2 peg1 peg2
1
0 0
3
0 6 -1 0
0 7 0 1
0 16 5 6
1
end_operator
begin_operator
move d2 peg1 peg3
1
0 0
3
0 6 -1 0
0 8 0 1
0 16 5 7
1
end_operator
begin_operator
move d2 peg1 peg4
1
0 0
3
0 6 -1 0
0 9 0 1
0 16 5 8
1
end_operator
begin_operator
move d2 peg2 d3
1
0 0
3
0 1 0 1
0 7 -1 0
0 16 6 0
1
end_operator
begin_operator
move d2 peg2 d4
1
0 0
3
0 2 0 1
0 7 -1 0
0 16 6 1
1
end_operator
begin_operator
move d2 peg2 d5
1
0 0
3
0 3 0 1
0 7 -1 0
0 16 6 2
1
end_operator
begin_operator
move d2 peg2 d6
1
0 0
3
0 4 0 1
0 7 -1 0
0 16 6 3
1
end_operator
begin_operator
move d2 peg2 d7
1
0 0
3
0 5 0 1
0 7 -1 0
0 16 6 4
1
end_operator
begin_operator
move d2 peg2 peg1
1
0 0
3
0 6 0 1
0 7 -1 0
0 16 6 5
1
end_operator
begin_operator
move d2 peg2 peg3
1
0 0
3
0 7 -1 0
0 8 0 1
0 16 6 7
1
end_operator
begin_operator
move d2 peg2 peg4
1
0 0
3
0 7 -1 0
0 9 0 1
0 16 6 8
1
end_operator
begin_operator
move d2 peg3 d3
1
0 0
3
0 1 0 1
0 8 -1 0
0 16 7 0
1
end_operator
begin_operator
move d2 peg3 d4
1
0 0
3
0 2 0 1
0 8 -1 0
0 16 7 1
1
end_operator
begin_operator
move d2 peg3 d5
1
0 0
3
0 3 0 1
0 8 -1 0
0 16 7 2
1
end_operator
begin_operator
move d2 peg3 d6
1
0 0
3
0 4 0 1
0 8 -1 0
0 16 7 3
1
end_operator
begin_operator
move d2 peg3 d7
1
0 0
3
0 5 0 1
0 8 -1 0
0 16 7 4
1
end_operator
begin_operator
move d2 peg3 peg1
1
0 0
3
0 6 0 1
0 8 -1 0
0 16 7 5
1
end_operator
begin_operator
move d2 peg3 peg2
1
0 0
3
0 7 0 1
0 8 -1 0
0 16 7 6
1
end_operator
begin_operator
move d2 peg3 peg4
1
0 0
3
0 8 -1 0
0 9 0 1
0 16 7 8
1
end_operator
begin_operator
move d2 peg4 d3
1
0 0
3
0 1 0 1
0 9 -1 0
0 16 8 0
1
end_operator
begin_operator
move d2 peg4 d4
1
0 0
3
0 2 0 1
0 9 -1 0
0 16 8 1
1
end_operator
begin_operator
move d2 peg4 d5
1
0 0
3
0 3 0 1
0 9 -1 0
0 16 8 2
1
end_operator
begin_operator
move d2 peg4 d6
1
0 0
3
0 4 0 1
0 9 -1 0
0 16 8 3
1
end_operator
begin_operator
move d2 peg4 d7
1
0 0
3
0 5 0 1
0 9 -1 0
0 16 8 4
1
end_operator
begin_operator
move d2 peg4 peg1
1
0 0
3
0 6 0 1
0 9 -1 0
0 16 8 5
1
end_operator
begin_operator
move d2 peg4 peg2
1
0 0
3
0 7 0 1
0 9 -1 0
0 16 8 6
1
end_operator
begin_operator
move d2 peg4 peg3
1
0 0
3
0 8 0 1
0 9 -1 0
0 16 8 7
1
end_operator
begin_operator
move d3 d4 d5
1
1 0
3
0 2 -1 0
0 3 0 1
0 14 0 1
1
end_operator
begin_operator
move d3 d4 d6
1
1 0
3
0 2 -1 0
0 4 0 1
0 14 0 2
1
end_operator
begin_operator
move d3 d4 d7
1
1 0
3
0 2 -1 0
0 5 0 1
0 14 0 3
1
end_operator
begin_operator
move d3 d4 peg1
1
1 0
3
0 2 -1 0
0 6 0 1
0 14 0 4
1
end_operator
begin_operator
move d3 d4 peg2
1
1 0
3
0 2 -1 0
0 7 0 1
0 14 0 5
1
end_operator
begin_operator
move d3 d4 peg3
1
1 0
3
0 2 -1 0
0 8 0 1
0 14 0 6
1
end_operator
begin_operator
move d3 d4 peg4
1
1 0
3
0 2 -1 0
0 9 0 1
0 14 0 7
1
end_operator
begin_operator
move d3 d5 d4
1
1 0
3
0 2 0 1
0 3 -1 0
0 14 1 0
1
end_operator
begin_operator
move d3 d5 d6
1
1 0
3
0 3 -1 0
0 4 0 1
0 14 1 2
1
end_operator
begin_operator
move d3 d5 d7
1
1 0
3
0 3 -1 0
0 5 0 1
0 14 1 3
1
end_operator
begin_operator
move d3 d5 peg1
1
1 0
3
0 3 -1 0
0 6 0 1
0 14 1 4
1
end_operator
begin_operator
move d3 d5 peg2
1
1 0
3
0 3 -1 0
0 7 0 1
0 14 1 5
1
end_operator
begin_operator
move d3 d5 peg3
1
1 0
3
0 3 -1 0
0 8 0 1
0 14 1 6
1
end_operator
begin_operator
move d3 d5 peg4
1
1 0
3
0 3 -1 0
0 9 0 1
0 14 1 7
1
end_operator
begin_operator
move d3 d6 d4
1
1 0
3
0 2 0 1
0 4 -1 0
0 14 2 0
1
end_operator
begin_operator
move d3 d6 d5
1
1 0
3
0 3 0 1
0 4 -1 0
0 14 2 1
1
end_operator
begin_operator
move d3 d6 d7
1
1 0
3
0 4 -1 0
0 5 0 1
0 14 2 3
1
end_operator
begin_operator
move d3 d6 peg1
1
1 0
3
0 4 -1 0
0 6 0 1
0 14 2 4
1
end_operator
begin_operator
move d3 d6 peg2
1
1 0
3
0 4 -1 0
0 7 0 1
0 14 2 5
1
end_operator
begin_operator
move d3 d6 peg3
1
1 0
3
0 4 -1 0
0 8 0 1
0 14 2 6
1
end_operator
begin_operator
move d3 d6 peg4
1
1 0
3
0 4 -1 0
0 9 0 1
0 14 2 7
1
end_operator
begin_operator
move d3 d7 d4
1
1 0
3
0 2 0 1
0 5 -1 0
0 14 3 0
1
end_operator
begin_operator
move d3 d7 d5
1
1 0
3
0 3 0 1
0 5 -1 0
0 14 3 1
1
end_operator
begin_operator
move d3 d7 d6
1
1 0
3
0 4 0 1
0 5 -1 0
0 14 3 2
1
end_operator
begin_operator
move d3 d7 peg1
1
1 0
3
0 5 -1 0
0 6 0 1
0 14 3 4
1
end_operator
begin_operator
move d3 d7 peg2
1
1 0
3
0 5 -1 0
0 7 0 1
0 14 3 5
1
end_operator
begin_operator
move d3 d7 peg3
1
1 0
3
0 5 -1 0
0 8 0 1
0 14 3 6
1
end_operator
begin_operator
move d3 d7 peg4
1
1 0
3
0 5 -1 0
0 9 0 1
0 14 3 7
1
end_operator
begin_operator
move d3 peg1 d4
1
1 0
3
0 2 0 1
0 6 -1 0
0 14 4 0
1
end_operator
begin_operator
move d3 peg1 d5
1
1 0
3
0 3 0 1
0 6 -1 0
0 14 4 1
1
end_operator
begin_operator
move d3 peg1 d6
1
1 0
3
0 4 0 1
0 6 -1 0
0 14 4 2
1
end_operator
begin_operator
move d3 peg1 d7
1
1 0
3
0 5 0 1
0 6 -1 0
0 14 4 3
1
end_operator
begin_operator
move d3 peg1 peg2
1
1 0
3
0 6 -1 0
0 7 0 1
0 14 4 5
1
end_operator
begin_operator
move d3 peg1 peg3
1
1 0
3
0 6 -1 0
0 8 0 1
0 14 4 6
1
end_operator
begin_operator
move d3 peg1 peg4
1
1 0
3
0 6 -1 0
0 9 0 1
0 14 4 7
1
end_operator
begin_operator
move d3 peg2 d4
1
1 0
3
0 2 0 1
0 7 -1 0
0 14 5 0
1
end_operator
begin_operator
move d3 peg2 d5
1
1 0
3
0 3 0 1
0 7 -1 0
0 14 5 1
1
end_operator
begin_operator
move d3 peg2 d6
1
1 0
3
0 4 0 1
0 7 -1 0
0 14 5 2
1
end_operator
begin_operator
move d3 peg2 d7
1
1 0
3
0 5 0 1
0 7 -1 0
0 14 5 3
1
end_operator
begin_operator
move d3 peg2 peg1
1
1 0
3
0 6 0 1
0 7 -1 0
0 14 5 4
1
end_operator
begin_operator
move d3 peg2 peg3
1
1 0
3
0 7 -1 0
0 8 0 1
0 14 5 6
1
end_operator
begin_operator
move d3 peg2 peg4
1
1 0
3
0 7 -1 0
0 9 0 1
0 14 5 7
1
end_operator
begin_operator
move d3 peg3 d4
1
1 0
3
0 2 0 1
0 8 -1 0
0 14 6 0
1
end_operator
begin_operator
move d3 peg3 d5
1
1 0
3
0 3 0 1
0 8 -1 0
0 14 6 1
1
end_operator
begin_operator
move d3 peg3 d6
1
1 0
3
0 4 0 1
0 8 -1 0
0 14 6 2
1
end_operator
begin_operator
move d3 peg3 d7
1
1 0
3
0 5 0 1
0 8 -1 0
0 14 6 3
1
end_operator
begin_operator
move d3 peg3 peg1
1
1 0
3
0 6 0 1
0 8 -1 0
0 14 6 4
1
end_operator
begin_operator
move d3 peg3 peg2
1
1 0
3
0 7 0 1
0 8 -1 0
0 14 6 5
1
end_operator
begin_operator
move d3 peg3 peg4
1
1 0
3
0 8 -1 0
0 9 0 1
0 14 6 7
1
end_operator
begin_operator
move d3 peg4 d4
1
1 0
3
0 2 0 1
0 9 -1 0
0 14 7 0
1
end_operator
begin_operator
move d3 peg4 d5
1
1 0
3
0 3 0 1
0 9 -1 0
0 14 7 1
1
end_operator
begin_operator
move d3 peg4 d6
1
1 0
3
0 4 0 1
0 9 -1 0
0 14 7 2
1
end_operator
begin_operator
move d3 peg4 d7
1
1 0
3
0 5 0 1
0 9 -1 0
0 14 7 3
1
end_operator
begin_operator
move d3 peg4 peg1
1
1 0
3
0 6 0 1
0 9 -1 0
0 14 7 4
1
end_operator
begin_operator
move d3 peg4 peg2
1
1 0
3
0 7 0 1
0 9 -1 0
0 14 7 5
1
end_operator
begin_operator
move d3 peg4 peg3
1
1 0
3
0 8 0 1
0 9 -1 0
0 14 7 6
1
end_operator
begin_operator
move d4 d5 d6
1
2 0
3
0 3 -1 0
0 4 0 1
0 13 0 1
1
end_operator
begin_operator
move d4 d5 d7
1
2 0
3
0 3 -1 0
0 5 0 1
0 13 0 2
1
end_operator
begin_operator
move d4 d5 peg1
1
2 0
3
0 3 -1 0
0 6 0 1
0 13 0 3
1
end_operator
begin_operator
move d4 d5 peg2
1
2 0
3
0 3 -1 0
0 7 0 1
0 13 0 4
1
end_operator
begin_operator
move d4 d5 peg3
1
2 0
3
0 3 -1 0
0 8 0 1
0 13 0 5
1
end_operator
begin_operator
move d4 d5 peg4
1
2 0
3
0 3 -1 0
0 9 0 1
0 13 0 6
1
end_operator
begin_operator
move d4 d6 d5
1
2 0
3
0 3 0 1
0 4 -1 0
0 13 1 0
1
end_operator
begin_operator
move d4 d6 d7
1
2 0
3
0 4 -1 0
0 5 0 1
0 13 1 2
1
end_operator
begin_operator
move d4 d6 peg1
1
2 0
3
0 4 -1 0
0 6 0 1
0 13 1 3
1
end_operator
begin_operator
move d4 d6 peg2
1
2 0
3
0 4 -1 0
0 7 0 1
0 13 1 4
1
end_operator
begin_operator
move d4 d6 peg3
1
2 0
3
0 4 -1 0
0 8 0 1
0 13 1 5
1
end_operator
begin_operator
move d4 d6 peg4
1
2 0
3
0 4 -1 0
0 9 0 1
0 13 1 6
1
end_operator
begin_operator
move d4 d7 d5
1
2 0
3
0 3 0 1
0 5 -1 0
0 13 2 0
1
end_operator
begin_operator
move d4 d7 d6
1
2 0
3
0 4 0 1
0 5 -1 0
0 13 2 1
1
end_operator
begin_operator
move d4 d7 peg1
1
2 0
3
0 5 -1 0
0 6 0 1
0 13 2 3
1
end_operator
begin_operator
move d4 d7 peg2
1
2 0
3
0 5 -1 0
0 7 0 1
0 13 2 4
1
end_operator
begin_operator
move d4 d7 peg3
1
2 0
3
0 5 -1 0
0 8 0 1
0 13 2 5
1
end_operator
begin_operator
move d4 d7 peg4
1
2 0
3
0 5 -1 0
0 9 0 1
0 13 2 6
1
end_operator
begin_operator
move d4 peg1 d5
1
2 0
3
0 3 0 1
0 6 -1 0
0 13 3 0
1
end_operator
begin_operator
move d4 peg1 d6
1
2 0
3
0 4 0 1
0 6 -1 0
0 13 3 1
1
end_operator
begin_operator
move d4 peg1 d7
1
2 0
3
0 5 0 1
0 6 -1 0
0 13 3 2
1
end_operator
begin_operator
move d4 peg1 peg2
1
2 0
3
0 6 -1 0
0 7 0 1
0 13 3 4
1
end_operator
begin_operator
move d4 peg1 peg3
1
2 0
3
0 6 -1 0
0 8 0 1
0 13 3 5
1
end_operator
begin_operator
move d4 peg1 peg4
1
2 0
3
0 6 -1 0
0 9 0 1
0 13 3 6
1
end_operator
begin_operator
move d4 peg2 d5
1
2 0
3
0 3 0 1
0 7 -1 0
0 13 4 0
1
end_operator
begin_operator
move d4 peg2 d6
1
2 0
3
0 4 0 1
0 7 -1 0
0 13 4 1
1
end_operator
begin_operator
move d4 peg2 d7
1
2 0
3
0 5 0 1
0 7 -1 0
0 13 4 2
1
end_operator
begin_operator
move d4 peg2 peg1
1
2 0
3
0 6 0 1
0 7 -1 0
0 13 4 3
1
end_operator
begin_operator
move d4 peg2 peg3
1
2 0
3
0 7 -1 0
0 8 0 1
0 13 4 5
1
end_operator
begin_operator
move d4 peg2 peg4
1
2 0
3
0 7 -1 0
0 9 0 1
0 13 4 6
1
end_operator
begin_operator
move d4 peg3 d5
1
2 0
3
0 3 0 1
0 8 -1 0
0 13 5 0
1
end_operator
begin_operator
move d4 peg3 d6
1
2 0
3
0 4 0 1
0 8 -1 0
0 13 5 1
1
end_operator
begin_operator
move d4 peg3 d7
1
2 0
3
0 5 0 1
0 8 -1 0
0 13 5 2
1
end_operator
begin_operator
move d4 peg3 peg1
1
2 0
3
0 6 0 1
0 8 -1 0
0 13 5 3
1
end_operator
begin_operator
move d4 peg3 peg2
1
2 0
3
0 7 0 1
0 8 -1 0
0 13 5 4
1
end_operator
begin_operator
move d4 peg3 peg4
1
2 0
3
0 8 -1 0
0 9 0 1
0 13 5 6
1
end_operator
begin_operator
move d4 peg4 d5
1
2 0
3
0 3 0 1
0 9 -1 0
0 13 6 0
1
end_operator
begin_operator
move d4 peg4 d6
1
2 0
3
0 4 0 1
0 9 -1 0
0 13 6 1
1
end_operator
begin_operator
move d4 peg4 d7
1
2 0
3
0 5 0 1
0 9 -1 0
0 13 6 2
1
end_operator
begin_operator
move d4 peg4 peg1
1
2 0
3
0 6 0 1
0 9 -1 0
0 13 6 3
1
end_operator
begin_operator
move d4 peg4 peg2
1
2 0
3
0 7 0 1
0 9 -1 0
0 13 6 4
1
end_operator
begin_operator
move d4 peg4 peg3
1
2 0
3
0 8 0 1
0 9 -1 0
0 13 6 5
1
end_operator
begin_operator
move d5 d6 d7
1
3 0
3
0 4 -1 0
0 5 0 1
0 12 0 1
1
end_operator
begin_operator
move d5 d6 peg1
1
3 0
3
0 4 -1 0
0 6 0 1
0 12 0 2
1
end_operator
begin_operator
move d5 d6 peg2
1
3 0
3
0 4 -1 0
0 7 0 1
0 12 0 3
1
end_operator
begin_operator
move d5 d6 peg3
1
3 0
3
0 4 -1 0
0 8 0 1
0 12 0 4
1
end_operator
begin_operator
move d5 d6 peg4
1
3 0
3
0 4 -1 0
0 9 0 1
0 12 0 5
1
end_operator
begin_operator
move d5 d7 d6
1
3 0
3
0 4 0 1
0 5 -1 0
0 12 1 0
1
end_operator
begin_operator
move d5 d7 peg1
1
3 0
3
0 5 -1 0
0 6 0 1
0 12 1 2
1
end_operator
begin_operator
move d5 d7 peg2
1
3 0
3
0 5 -1 0
0 7 0 1
0 12 1 3
1
end_operator
begin_operator
move d5 d7 peg3
1
3 0
3
0 5 -1 0
0 8 0 1
0 12 1 4
1
end_operator
begin_operator
move d5 d7 peg4
1
3 0
3
0 5 -1 0
0 9 0 1
0 12 1 5
1
end_operator
begin_operator
move d5 peg1 d6
1
3 0
3
0 4 0 1
0 6 -1 0
0 12 2 0
1
end_operator
begin_operator
move d5 peg1 d7
1
3 0
3
0 5 0 1
0 6 -1 0
0 12 2 1
1
end_operator
begin_operator
move d5 peg1 peg2
1
3 0
3
0 6 -1 0
0 7 0 1
0 12 2 3
1
end_operator
begin_operator
move d5 peg1 peg3
1
3 0
3
0 6 -1 0
0 8 0 1
0 12 2 4
1
end_operator
begin_operator
move d5 peg1 peg4
1
3 0
3
0 6 -1 0
0 9 0 1
0 12 2 5
1
end_operator
begin_operator
move d5 peg2 d6
1
3 0
3
0 4 0 1
0 7 -1 0
0 12 3 0
1
end_operator
begin_operator
move d5 peg2 d7
1
3 0
3
0 5 0 1
0 7 -1 0
0 12 3 1
1
end_operator
begin_operator
move d5 peg2 peg1
1
3 0
3
0 6 0 1
0 7 -1 0
0 12 3 2
1
end_operator
begin_operator
move d5 peg2 peg3
1
3 0
3
0 7 -1 0
0 8 0 1
0 12 3 4
1
end_operator
begin_operator
move d5 peg2 peg4
1
3 0
3
0 7 -1 0
0 9 0 1
0 12 3 5
1
end_operator
begin_operator
move d5 peg3 d6
1
3 0
3
0 4 0 1
0 8 -1 0
0 12 4 0
1
end_operator
begin_operator
move d5 peg3 d7
1
3 0
3
0 5 0 1
0 8 -1 0
0 12 4 1
1
end_operator
begin_operator
move d5 peg3 peg1
1
3 0
3
0 6 0 1
0 8 -1 0
0 12 4 2
1
end_operator
begin_operator
move d5 peg3 peg2
1
3 0
3
0 7 0 1
0 8 -1 0
0 12 4 3
1
end_operator
begin_operator
move d5 peg3 peg4
1
3 0
3
0 8 -1 0
0 9 0 1
0 12 4 5
1
end_operator
begin_operator
move d5 peg4 d6
1
3 0
3
0 4 0 1
0 9 -1 0
0 12 5 0
1
end_operator
begin_operator
move d5 peg4 d7
1
3 0
3
0 5 0 1
0 9 -1 0
0 12 5 1
1
end_operator
begin_operator
move d5 peg4 peg1
1
3 0
3
0 6 0 1
0 9 -1 0
0 12 5 2
1
end_operator
begin_operator
move d5 peg4 peg2
1
3 0
3
0 7 0 1
0 9 -1 0
0 12 5 3
1
end_operator
begin_operator
move d5 peg4 peg3
1
3 0
3
0 8 0 1
0 9 -1 0
0 12 5 4
1
end_operator
begin_operator
move d6 d7 peg1
1
4 0
3
0 5 -1 0
0 6 0 1
0 11 0 1
1
end_operator
begin_operator
move d6 d7 peg2
1
4 0
3
0 5 -1 0
0 7 0 1
0 11 0 2
1
end_operator
begin_operator
move d6 d7 peg3
1
4 0
3
0 5 -1 0
0 8 0 1
0 11 0 3
1
end_operator
begin_operator
move d6 d7 peg4
1
4 0
3
0 5 -1 0
0 9 0 1
0 11 0 4
1
end_operator
begin_operator
move d6 peg1 d7
1
4 0
3
0 5 0 1
0 6 -1 0
0 11 1 0
1
end_operator
begin_operator
move d6 peg1 peg2
1
4 0
3
0 6 -1 0
0 7 0 1
0 11 1 2
1
end_operator
begin_operator
move d6 peg1 peg3
1
4 0
3
0 6 -1 0
0 8 0 1
0 11 1 3
1
end_operator
begin_operator
move d6 peg1 peg4
1
4 0
3
0 6 -1 0
0 9 0 1
0 11 1 4
1
end_operator
begin_operator
move d6 peg2 d7
1
4 0
3
0 5 0 1
0 7 -1 0
0 11 2 0
1
end_operator
begin_operator
move d6 peg2 peg1
1
4 0
3
0 6 0 1
0 7 -1 0
0 11 2 1
1
end_operator
begin_operator
move d6 peg2 peg3
1
4 0
3
0 7 -1 0
0 8 0 1
0 11 2 3
1
end_operator
begin_operator
move d6 peg2 peg4
1
4 0
3
0 7 -1 0
0 9 0 1
0 11 2 4
1
end_operator
begin_operator
move d6 peg3 d7
1
4 0
3
0 5 0 1
0 8 -1 0
0 11 3 0
1
end_operator
begin_operator
move d6 peg3 peg1
1
4 0
3
0 6 0 1
0 8 -1 0
0 11 3 1
1
end_operator
begin_operator
move d6 peg3 peg2
1
4 0
3
0 7 0 1
0 8 -1 0
0 11 3 2
1
end_operator
begin_operator
move d6 peg3 peg4
1
4 0
3
0 8 -1 0
0 9 0 1
0 11 3 4
1
end_operator
begin_operator
move d6 peg4 d7
1
4 0
3
0 5 0 1
0 9 -1 0
0 11 4 0
1
end_operator
begin_operator
move d6 peg4 peg1
1
4 0
3
0 6 0 1
0 9 -1 0
0 11 4 1
1
end_operator
begin_operator
move d6 peg4 peg2
1
4 0
3
0 7 0 1
0 9 -1 0
0 11 4 2
1
end_operator
begin_operator
move d6 peg4 peg3
1
4 0
3
0 8 0 1
0 9 -1 0
0 11 4 3
1
end_operator
begin_operator
move d7 peg1 peg2
1
5 0
3
0 6 -1 0
0 7 0 1
0 10 0 1
1
end_operator
begin_operator
move d7 peg1 peg3
1
5 0
3
0 6 -1 0
0 8 0 1
0 10 0 2
1
end_operator
begin_operator
move d7 peg1 peg4
1
5 0
3
0 6 -1 0
0 9 0 1
0 10 0 3
1
end_operator
begin_operator
move d7 peg2 peg1
1
5 0
3
0 6 0 1
0 7 -1 0
0 10 1 0
1
end_operator
begin_operator
move d7 peg2 peg3
1
5 0
3
0 7 -1 0
0 8 0 1
0 10 1 2
1
end_operator
begin_operator
move d7 peg2 peg4
1
5 0
3
0 7 -1 0
0 9 0 1
0 10 1 3
1
end_operator
begin_operator
move d7 peg3 peg1
1
5 0
3
0 6 0 1
0 8 -1 0
0 10 2 0
1
end_operator
begin_operator
move d7 peg3 peg2
1
5 0
3
0 7 0 1
0 8 -1 0
0 10 2 1
1
end_operator
begin_operator
move d7 peg3 peg4
1
5 0
3
0 8 -1 0
0 9 0 1
0 10 2 3
1
end_operator
begin_operator
move d7 peg4 peg1
1
5 0
3
0 6 0 1
0 9 -1 0
0 10 3 0
1
end_operator
begin_operator
move d7 peg4 peg2
1
5 0
3
0 7 0 1
0 9 -1 0
0 10 3 1
1
end_operator
begin_operator
move d7 peg4 peg3
1
5 0
3
0 8 0 1
0 9 -1 0
0 10 3 2
1
end_operator
0

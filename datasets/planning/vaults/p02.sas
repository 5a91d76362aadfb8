begin_version
3
end_version
begin_metric
0
end_metric
12
begin_variable
var0
-1
2
Atom open(r14)
NegatedAtom open(r14)
end_variable
begin_variable
var1
-1
2
Atom open(r13)
NegatedAtom open(r13)
end_variable
begin_variable
var2
-1
2
Atom open(r23)
NegatedAtom open(r23)
end_variable
begin_variable
var3
-1
13
Atom holds(k1)
Atom lies(k1, r11)
Atom lies(k1, r12)
Atom lies(k1, r13)
Atom lies(k1, r14)
Atom lies(k1, r21)
Atom lies(k1, r22)
Atom lies(k1, r23)
Atom lies(k1, r24)
Atom lies(k1, r31)
Atom lies(k1, r32)
Atom lies(k1, r33)
Atom lies(k1, r34)
end_variable
begin_variable
var4
-1
13
Atom holds(k2)
Atom lies(k2, r11)
Atom lies(k2, r12)
Atom lies(k2, r13)
Atom lies(k2, r14)
Atom lies(k2, r21)
Atom lies(k2, r22)
Atom lies(k2, r23)
Atom lies(k2, r24)
Atom lies(k2, r31)
Atom lies(k2, r32)
Atom lies(k2, r33)
Atom lies(k2, r34)
end_variable
begin_variable
var5
-1
13
Atom holds(k3)
Atom lies(k3, r11)
Atom lies(k3, r12)
Atom lies(k3, r13)
Atom lies(k3, r14)
Atom lies(k3, r21)
Atom lies(k3, r22)
Atom lies(k3, r23)
Atom lies(k3, r24)
Atom lies(k3, r31)
Atom lies(k3, r32)
Atom lies(k3, r33)
Atom lies(k3, r34)
end_variable
begin_variable
var6
-1
2
Atom empty-handed()
NegatedAtom empty-handed()
end_variable
begin_variable
var7
-1
12
Atom in(r11)
Atom in(r12)
Atom in(r13)
Atom in(r14)
Atom in(r21)
Atom in(r22)
Atom in(r23)
Atom in(r24)
Atom in(r31)
Atom in(r32)
Atom in(r33)
Atom in(r34)
end_variable
begin_variable
var8
-1
2
Atom stolen(g4)
NegatedAtom stolen(g4)
end_variable
begin_variable
var9
-1
2
Atom stolen(g3)
NegatedAtom stolen(g3)
end_variable
begin_variable
var10
-1
2
Atom stolen(g2)
NegatedAtom stolen(g2)
end_variable
begin_variable
var11
-1
2
Atom stolen(g1)
NegatedAtom stolen(g1)
end_variable
1
begin_mutex_group
4
6 0
3 0
4 0
5 0
end_mutex_group
begin_state
1
1
1
9
3
9
0
0
1
1
1
1
end_state
begin_goal
5
7 0
8 0
9 0
10 0
11 0
end_goal
107
begin_operator
drop k1 r11
1
7 0
2
0 6 -1 0
0 3 0 1
1
end_operator
begin_operator
drop k1 r12
1
7 1
2
0 6 -1 0
0 3 0 2
1
end_operator
begin_operator
drop k1 r13
1
7 2
2
0 6 -1 0
0 3 0 3
1
end_operator
begin_operator
drop k1 r14
1
7 3
2
0 6 -1 0
0 3 0 4
1
end_operator
begin_operator
drop k1 r21
1
7 4
2
0 6 -1 0
0 3 0 5
1
end_operator
begin_operator
drop k1 r22
1
7 5
2
0 6 -1 0
0 3 0 6
1
end_operator
begin_operator
drop k1 r23
1
7 6
2
0 6 -1 0
0 3 0 7
1
end_operator
begin_operator
drop k1 r24
1
7 7
2
0 6 -1 0
0 3 0 8
1
end_operator
begin_operator
drop k1 r31
1
7 8
2
0 6 -1 0
0 3 0 9
1
end_operator
begin_operator
drop k1 r32
1
7 9
2
0 6 -1 0
0 3 0 10
1
end_operator
begin_operator
drop k1 r33
1
7 10
2
0 6 -1 0
0 3 0 11
1
end_operator
begin_operator
drop k1 r34
1
7 11
2
0 6 -1 0
0 3 0 12
1
end_operator
begin_operator
drop k2 r11
1
7 0
2
0 6 -1 0
0 4 0 1
1
end_operator
begin_operator
drop k2 r12
1
7 1
2
0 6 -1 0
0 4 0 2
1
end_operator
begin_operator
drop k2 r13
1
7 2
2
0 6 -1 0
0 4 0 3
1
end_operator
begin_operator
drop k2 r14
1
7 3
2
0 6 -1 0
0 4 0 4
1
end_operator
begin_operator
drop k2 r21
1
7 4
2
0 6 -1 0
0 4 0 5
1
end_operator
begin_operator
drop k2 r22
1
7 5
2
0 6 -1 0
0 4 0 6
1
end_operator
begin_operator
drop k2 r23
1
7 6
2
0 6 -1 0
0 4 0 7
1
end_operator
begin_operator
drop k2 r24
1
7 7
2
0 6 -1 0
0 4 0 8
1
end_operator
begin_operator
drop k2 r31
1
7 8
2
0 6 -1 0
0 4 0 9
1
end_operator
begin_operator
drop k2 r32
1
7 9
2
0 6 -1 0
0 4 0 10
1
end_operator
begin_operator
drop k2 r33
1
7 10
2
0 6 -1 0
0 4 0 11
1
end_operator
begin_operator
drop k2 r34
1
7 11
2
0 6 -1 0
0 4 0 12
1
end_operator
begin_operator
drop k3 r11
1
7 0
2
0 6 -1 0
0 5 0 1
1
end_operator
begin_operator
drop k3 r12
1
7 1
2
0 6 -1 0
0 5 0 2
1
end_operator
begin_operator
drop k3 r13
1
7 2
2
0 6 -1 0
0 5 0 3
1
end_operator
begin_operator
drop k3 r14
1
7 3
2
0 6 -1 0
0 5 0 4
1
end_operator
begin_operator
drop k3 r21
1
7 4
2
0 6 -1 0
0 5 0 5
1
end_operator
begin_operator
drop k3 r22
1
7 5
2
0 6 -1 0
0 5 0 6
1
end_operator
begin_operator
drop k3 r23
1
7 6
2
0 6 -1 0
0 5 0 7
1
end_operator
begin_operator
drop k3 r24
1
7 7
2
0 6 -1 0
0 5 0 8
1
end_operator
begin_operator
drop k3 r31
1
7 8
2
0 6 -1 0
0 5 0 9
1
end_operator
begin_operator
drop k3 r32
1
7 9
2
0 6 -1 0
0 5 0 10
1
end_operator
begin_operator
drop k3 r33
1
7 10
2
0 6 -1 0
0 5 0 11
1
end_operator
begin_operator
drop k3 r34
1
7 11
2
0 6 -1 0
0 5 0 12
1
end_operator
begin_operator
steal g1 r23
1
7 6
1
0 11 -1 0
1
end_operator
begin_operator
steal g2 r14
1
7 3
1
0 10 -1 0
1
end_operator
begin_operator
steal g3 r13
1
7 2
1
0 9 -1 0
1
end_operator
begin_operator
steal g4 r34
1
7 11
1
0 8 -1 0
1
end_operator
begin_operator
take k1 r11
1
7 0
2
0 6 0 1
0 3 1 0
1
end_operator
begin_operator
take k1 r12
1
7 1
2
0 6 0 1
0 3 2 0
1
end_operator
begin_operator
take k1 r13
1
7 2
2
0 6 0 1
0 3 3 0
1
end_operator
begin_operator
take k1 r14
1
7 3
2
0 6 0 1
0 3 4 0
1
end_operator
begin_operator
take k1 r21
1
7 4
2
0 6 0 1
0 3 5 0
1
end_operator
begin_operator
take k1 r22
1
7 5
2
0 6 0 1
0 3 6 0
1
end_operator
begin_operator
take k1 r23
1
7 6
2
0 6 0 1
0 3 7 0
1
end_operator
begin_operator
take k1 r24
1
7 7
2
0 6 0 1
0 3 8 0
1
end_operator
begin_operator
take k1 r31
1
7 8
2
0 6 0 1
0 3 9 0
1
end_operator
begin_operator
take k1 r32
1
7 9
2
0 6 0 1
0 3 10 0
1
end_operator
begin_operator
take k1 r33
1
7 10
2
0 6 0 1
0 3 11 0
1
end_operator
begin_operator
take k1 r34
1
7 11
2
0 6 0 1
0 3 12 0
1
end_operator
begin_operator
take k2 r11
1
7 0
2
0 6 0 1
0 4 1 0
1
end_operator
begin_operator
take k2 r12
1
7 1
2
0 6 0 1
0 4 2 0
1
end_operator
begin_operator
take k2 r13
1
7 2
2
0 6 0 1
0 4 3 0
1
end_operator
begin_operator
take k2 r14
1
7 3
2
0 6 0 1
0 4 4 0
1
end_operator
begin_operator
take k2 r21
1
7 4
2
0 6 0 1
0 4 5 0
1
end_operator
begin_operator
take k2 r22
1
7 5
2
0 6 0 1
0 4 6 0
1
end_operator
begin_operator
take k2 r23
1
7 6
2
0 6 0 1
0 4 7 0
1
end_operator
begin_operator
take k2 r24
1
7 7
2
0 6 0 1
0 4 8 0
1
end_operator
begin_operator
take k2 r31
1
7 8
2
0 6 0 1
0 4 9 0
1
end_operator
begin_operator
take k2 r32
1
7 9
2
0 6 0 1
0 4 10 0
1
end_operator
begin_operator
take k2 r33
1
7 10
2
0 6 0 1
0 4 11 0
1
end_operator
begin_operator
take k2 r34
1
7 11
2
0 6 0 1
0 4 12 0
1
end_operator
begin_operator
take k3 r11
1
7 0
2
0 6 0 1
0 5 1 0
1
end_operator
begin_operator
take k3 r12
1
7 1
2
0 6 0 1
0 5 2 0
1
end_operator
begin_operator
take k3 r13
1
7 2
2
0 6 0 1
0 5 3 0
1
end_operator
begin_operator
take k3 r14
1
7 3
2
0 6 0 1
0 5 4 0
1
end_operator
begin_operator
take k3 r21
1
7 4
2
0 6 0 1
0 5 5 0
1
end_operator
begin_operator
take k3 r22
1
7 5
2
0 6 0 1
0 5 6 0
1
end_operator
begin_operator
take k3 r23
1
7 6
2
0 6 0 1
0 5 7 0
1
end_operator
begin_operator
take k3 r24
1
7 7
2
0 6 0 1
0 5 8 0
1
end_operator
begin_operator
take k3 r31
1
7 8
2
0 6 0 1
0 5 9 0
1
end_operator
begin_operator
take k3 r32
1
7 9
2
0 6 0 1
0 5 10 0
1
end_operator
begin_operator
take k3 r33
1
7 10
2
0 6 0 1
0 5 11 0
1
end_operator
begin_operator
take k3 r34
1
7 11
2
0 6 0 1
0 5 12 0
1
end_operator
begin_operator
unlock k1 r13 r23
2
3 0
7 2
1
0 2 -1 0
1
end_operator
begin_operator
unlock k1 r22 r23
2
3 0
7 5
1
0 2 -1 0
1
end_operator
begin_operator
unlock k1 r24 r23
2
3 0
7 7
1
0 2 -1 0
1
end_operator
begin_operator
unlock k1 r33 r23
2
3 0
7 10
1
0 2 -1 0
1
end_operator
begin_operator
unlock k2 r13 r14
2
4 0
7 2
1
0 0 -1 0
1
end_operator
begin_operator
unlock k3 r14 r13
2
5 0
7 3
1
0 1 -1 0
1
end_operator
begin_operator
unlock k3 r23 r13
2
5 0
7 6
1
0 1 -1 0
1
end_operator
begin_operator
walk r11 r12
0
1
0 7 0 1
1
end_operator
begin_operator
walk r11 r21
0
1
0 7 0 4
1
end_operator
begin_operator
walk r12 r11
0
1
0 7 1 0
1
end_operator
begin_operator
walk r13 r14
1
0 0
1
0 7 2 3
1
end_operator
begin_operator
walk r13 r23
1
2 0
1
0 7 2 6
1
end_operator
begin_operator
walk r14 r13
1
1 0
1
0 7 3 2
1
end_operator
begin_operator
walk r21 r11
0
1
0 7 4 0
1
end_operator
begin_operator
walk r21 r22
0
1
0 7 4 5
1
end_operator
begin_operator
walk r21 r31
0
1
0 7 4 8
1
end_operator
begin_operator
walk r22 r21
0
1
0 7 5 4
1
end_operator
begin_operator
walk r22 r23
1
2 0
1
0 7 5 6
1
end_operator
begin_operator
walk r22 r32
0
1
0 7 5 9
1
end_operator
begin_operator
walk r23 r13
1
1 0
1
0 7 6 2
1
end_operator
begin_operator
walk r23 r22
0
1
0 7 6 5
1
end_operator
begin_operator
walk r23 r24
0
1
0 7 6 7
1
end_operator
begin_operator
walk r23 r33
0
1
0 7 6 10
1
end_operator
begin_operator
walk r24 r23
1
2 0
1
0 7 7 6
1
end_operator
begin_operator
walk r24 r34
0
1
0 7 7 11
1
end_operator
begin_operator
walk r31 r21
0
1
0 7 8 4
1
end_operator
begin_operator
walk r32 r22
0
1
0 7 9 5
1
end_operator
begin_operator
walk r32 r33
0
1
0 7 9 10
1
end_operator
begin_operator
walk r33 r23
1
2 0
1
0 7 10 6
1
end_operator
begin_operator
walk r33 r32
0
1
0 7 10 9
1
end_operator
begin_operator
walk r34 r24
0
1
0 7 11 7
1
end_operator
0

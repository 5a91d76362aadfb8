begin_version
3
end_version
begin_metric
0
end_metric
9
begin_variable
var0
-1
2
Atom open(r33)
NegatedAtom open(r33)
end_variable
begin_variable
var1
-1
2
Atom open(r22)
NegatedAtom open(r22)
end_variable
begin_variable
var2
-1
10
Atom holds(k1)
Atom lies(k1, r11)
Atom lies(k1, r12)
Atom lies(k1, r13)
Atom lies(k1, r21)
Atom lies(k1, r22)
Atom lies(k1, r23)
Atom lies(k1, r31)
Atom lies(k1, r32)
Atom lies(k1, r33)
end_variable
begin_variable
var3
-1
10
Atom holds(k2)
Atom lies(k2, r11)
Atom lies(k2, r12)
Atom lies(k2, r13)
Atom lies(k2, r21)
Atom lies(k2, r22)
Atom lies(k2, r23)
Atom lies(k2, r31)
Atom lies(k2, r32)
Atom lies(k2, r33)
end_variable
begin_variable
var4
-1
2
Atom empty-handed()
NegatedAtom empty-handed()
end_variable
begin_variable
var5
-1
9
Atom in(r11)
Atom in(r12)
Atom in(r13)
Atom in(r21)
Atom in(r22)
Atom in(r23)
Atom in(r31)
Atom in(r32)
Atom in(r33)
end_variable
begin_variable
var6
-1
2
Atom stolen(g3)
NegatedAtom stolen(g3)
end_variable
begin_variable
var7
-1
2
Atom stolen(g2)
NegatedAtom stolen(g2)
end_variable
begin_variable
var8
-1
2
Atom stolen(g1)
NegatedAtom stolen(g1)
end_variable
1
begin_mutex_group
3
4 0
2 0
3 0
end_mutex_group
begin_state
1
1
3
1
0
0
1
1
1
end_state
begin_goal
4
5 0
6 0
7 0
8 0
end_goal
65
begin_operator
drop k1 r11
1
5 0
2
0 4 -1 0
0 2 0 1
1
end_operator
begin_operator
drop k1 r12
1
5 1
2
0 4 -1 0
0 2 0 2
1
end_operator
begin_operator
drop k1 r13
1
5 2
2
0 4 -1 0
0 2 0 3
1
end_operator
begin_operator
drop k1 r21
1
5 3
2
0 4 -1 0
0 2 0 4
1
end_operator
begin_operator
drop k1 r22
1
5 4
2
0 4 -1 0
0 2 0 5
1
end_operator
begin_operator
drop k1 r23
1
5 5
2
0 4 -1 0
0 2 0 6
1
end_operator
begin_operator
drop k1 r31
1
5 6
2
0 4 -1 0
0 2 0 7
1
end_operator
begin_operator
drop k1 r32
1
5 7
2
0 4 -1 0
0 2 0 8
1
end_operator
begin_operator
drop k1 r33
1
5 8
2
0 4 -1 0
0 2 0 9
1
end_operator
begin_operator
drop k2 r11
1
5 0
2
0 4 -1 0
0 3 0 1
1
end_operator
begin_operator
drop k2 r12
1
5 1
2
0 4 -1 0
0 3 0 2
1
end_operator
begin_operator
drop k2 r13
1
5 2
2
0 4 -1 0
0 3 0 3
1
end_operator
begin_operator
drop k2 r21
1
5 3
2
0 4 -1 0
0 3 0 4
1
end_operator
begin_operator
drop k2 r22
1
5 4
2
0 4 -1 0
0 3 0 5
1
end_operator
begin_operator
drop k2 r23
1
5 5
2
0 4 -1 0
0 3 0 6
1
end_operator
begin_operator
drop k2 r31
1
5 6
2
0 4 -1 0
0 3 0 7
1
end_operator
begin_operator
drop k2 r32
1
5 7
2
0 4 -1 0
0 3 0 8
1
end_operator
begin_operator
drop k2 r33
1
5 8
2
0 4 -1 0
0 3 0 9
1
end_operator
begin_operator
steal g1 r22
1
5 4
1
0 8 -1 0
1
end_operator
begin_operator
steal g2 r33
1
5 8
1
0 7 -1 0
1
end_operator
begin_operator
steal g3 r23
1
5 5
1
0 6 -1 0
1
end_operator
begin_operator
take k1 r11
1
5 0
2
0 4 0 1
0 2 1 0
1
end_operator
begin_operator
take k1 r12
1
5 1
2
0 4 0 1
0 2 2 0
1
end_operator
begin_operator
take k1 r13
1
5 2
2
0 4 0 1
0 2 3 0
1
end_operator
begin_operator
take k1 r21
1
5 3
2
0 4 0 1
0 2 4 0
1
end_operator
begin_operator
take k1 r22
1
5 4
2
0 4 0 1
0 2 5 0
1
end_operator
begin_operator
take k1 r23
1
5 5
2
0 4 0 1
0 2 6 0
1
end_operator
begin_operator
take k1 r31
1
5 6
2
0 4 0 1
0 2 7 0
1
end_operator
begin_operator
take k1 r32
1
5 7
2
0 4 0 1
0 2 8 0
1
end_operator
begin_operator
take k1 r33
1
5 8
2
0 4 0 1
0 2 9 0
1
end_operator
begin_operator
take k2 r11
1
5 0
2
0 4 0 1
0 3 1 0
1
end_operator
begin_operator
take k2 r12
1
5 1
2
0 4 0 1
0 3 2 0
1
end_operator
begin_operator
take k2 r13
1
5 2
2
0 4 0 1
0 3 3 0
1
end_operator
begin_operator
take k2 r21
1
5 3
2
0 4 0 1
0 3 4 0
1
end_operator
begin_operator
take k2 r22
1
5 4
2
0 4 0 1
0 3 5 0
1
end_operator
begin_operator
take k2 r23
1
5 5
2
0 4 0 1
0 3 6 0
1
end_operator
begin_operator
take k2 r31
1
5 6
2
0 4 0 1
0 3 7 0
1
end_operator
begin_operator
take k2 r32
1
5 7
2
0 4 0 1
0 3 8 0
1
end_operator
begin_operator
take k2 r33
1
5 8
2
0 4 0 1
0 3 9 0
1
end_operator
begin_operator
unlock k1 r12 r22
2
2 0
5 1
1
0 1 -1 0
1
end_operator
begin_operator
unlock k1 r21 r22
2
2 0
5 3
1
0 1 -1 0
1
end_operator
begin_operator
unlock k1 r23 r22
2
2 0
5 5
1
0 1 -1 0
1
end_operator
begin_operator
unlock k1 r32 r22
2
2 0
5 7
1
0 1 -1 0
1
end_operator
begin_operator
unlock k2 r23 r33
2
3 0
5 5
1
0 0 -1 0
1
end_operator
begin_operator
unlock k2 r32 r33
2
3 0
5 7
1
0 0 -1 0
1
end_operator
begin_operator
walk r11 r12
0
1
0 5 0 1
1
end_operator
begin_operator
walk r12 r11
0
1
0 5 1 0
1
end_operator
begin_operator
walk r12 r13
0
1
0 5 1 2
1
end_operator
begin_operator
walk r12 r22
1
1 0
1
0 5 1 4
1
end_operator
begin_operator
walk r13 r12
0
1
0 5 2 1
1
end_operator
begin_operator
walk r21 r22
1
1 0
1
0 5 3 4
1
end_operator
begin_operator
walk r21 r31
0
1
0 5 3 6
1
end_operator
begin_operator
walk r22 r12
0
1
0 5 4 1
1
end_operator
begin_operator
walk r22 r21
0
1
0 5 4 3
1
end_operator
begin_operator
walk r22 r23
0
1
0 5 4 5
1
end_operator
begin_operator
walk r22 r32
0
1
0 5 4 7
1
end_operator
begin_operator
walk r23 r22
1
1 0
1
0 5 5 4
1
end_operator
begin_operator
walk r23 r33
1
0 0
1
0 5 5 8
1
end_operator
begin_operator
walk r31 r21
0
1
0 5 6 3
1
end_operator
begin_operator
walk r31 r32
0
1
0 5 6 7
1
end_operator
begin_operator
walk r32 r22
1
1 0
1
0 5 7 4
1
end_operator
begin_operator
walk r32 r31
0
1
0 5 7 6
1
end_operator
begin_operator
walk r32 r33
1
0 0
1
0 5 7 8
1
end_operator
begin_operator
walk r33 r23
0
1
0 5 8 5
1
end_operator
begin_operator
walk r33 r32
0
1
0 5 8 7
1
end_operator
0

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
Atom open(r43)
NegatedAtom open(r43)
end_variable
begin_variable
var1
-1
2
Atom open(r34)
NegatedAtom open(r34)
end_variable
begin_variable
var2
-1
21
Atom holds(k1)
Atom lies(k1, r11)
Atom lies(k1, r12)
Atom lies(k1, r13)
Atom lies(k1, r14)
Atom lies(k1, r15)
Atom lies(k1, r21)
Atom lies(k1, r22)
Atom lies(k1, r23)
Atom lies(k1, r24)
Atom lies(k1, r25)
Atom lies(k1, r31)
Atom lies(k1, r32)
Atom lies(k1, r33)
Atom lies(k1, r34)
Atom lies(k1, r35)
Atom lies(k1, r41)
Atom lies(k1, r42)
Atom lies(k1, r43)
Atom lies(k1, r44)
Atom lies(k1, r45)
end_variable
begin_variable
var3
-1
21
Atom holds(k2)
Atom lies(k2, r11)
Atom lies(k2, r12)
Atom lies(k2, r13)
Atom lies(k2, r14)
Atom lies(k2, r15)
Atom lies(k2, r21)
Atom lies(k2, r22)
Atom lies(k2, r23)
Atom lies(k2, r24)
Atom lies(k2, r25)
Atom lies(k2, r31)
Atom lies(k2, r32)
Atom lies(k2, r33)
Atom lies(k2, r34)
Atom lies(k2, r35)
Atom lies(k2, r41)
Atom lies(k2, r42)
Atom lies(k2, r43)
Atom lies(k2, r44)
Atom lies(k2, r45)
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
20
Atom in(r11)
Atom in(r12)
Atom in(r13)
Atom in(r14)
Atom in(r15)
Atom in(r21)
Atom in(r22)
Atom in(r23)
Atom in(r24)
Atom in(r25)
Atom in(r31)
Atom in(r32)
Atom in(r33)
Atom in(r34)
Atom in(r35)
Atom in(r41)
Atom in(r42)
Atom in(r43)
Atom in(r44)
Atom in(r45)
end_variable
begin_variable
var6
-1
2
Atom stolen(g6)
NegatedAtom stolen(g6)
end_variable
begin_variable
var7
-1
2
Atom stolen(g5)
NegatedAtom stolen(g5)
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
3
4 0
2 0
3 0
end_mutex_group
begin_state
1
1
3
11
0
0
1
1
1
1
1
1
end_state
begin_goal
7
5 0
6 0
7 0
8 0
9 0
10 0
11 0
end_goal
135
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
drop k1 r14
1
5 3
2
0 4 -1 0
0 2 0 4
1
end_operator
begin_operator
drop k1 r15
1
5 4
2
0 4 -1 0
0 2 0 5
1
end_operator
begin_operator
drop k1 r21
1
5 5
2
0 4 -1 0
0 2 0 6
1
end_operator
begin_operator
drop k1 r22
1
5 6
2
0 4 -1 0
0 2 0 7
1
end_operator
begin_operator
drop k1 r23
1
5 7
2
0 4 -1 0
0 2 0 8
1
end_operator
begin_operator
drop k1 r24
1
5 8
2
0 4 -1 0
0 2 0 9
1
end_operator
begin_operator
drop k1 r25
1
5 9
2
0 4 -1 0
0 2 0 10
1
end_operator
begin_operator
drop k1 r31
1
5 10
2
0 4 -1 0
0 2 0 11
1
end_operator
begin_operator
drop k1 r32
1
5 11
2
0 4 -1 0
0 2 0 12
1
end_operator
begin_operator
drop k1 r33
1
5 12
2
0 4 -1 0
0 2 0 13
1
end_operator
begin_operator
drop k1 r34
1
5 13
2
0 4 -1 0
0 2 0 14
1
end_operator
begin_operator
drop k1 r35
1
5 14
2
0 4 -1 0
0 2 0 15
1
end_operator
begin_operator
drop k1 r41
1
5 15
2
0 4 -1 0
0 2 0 16
1
end_operator
begin_operator
drop k1 r42
1
5 16
2
0 4 -1 0
0 2 0 17
1
end_operator
begin_operator
drop k1 r43
1
5 17
2
0 4 -1 0
0 2 0 18
1
end_operator
begin_operator
drop k1 r44
1
5 18
2
0 4 -1 0
0 2 0 19
1
end_operator
begin_operator
drop k1 r45
1
5 19
2
0 4 -1 0
0 2 0 20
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
drop k2 r14
1
5 3
2
0 4 -1 0
0 3 0 4
1
end_operator
begin_operator
drop k2 r15
1
5 4
2
0 4 -1 0
0 3 0 5
1
end_operator
begin_operator
drop k2 r21
1
5 5
2
0 4 -1 0
0 3 0 6
1
end_operator
begin_operator
drop k2 r22
1
5 6
2
0 4 -1 0
0 3 0 7
1
end_operator
begin_operator
drop k2 r23
1
5 7
2
0 4 -1 0
0 3 0 8
1
end_operator
begin_operator
drop k2 r24
1
5 8
2
0 4 -1 0
0 3 0 9
1
end_operator
begin_operator
drop k2 r25
1
5 9
2
0 4 -1 0
0 3 0 10
1
end_operator
begin_operator
drop k2 r31
1
5 10
2
0 4 -1 0
0 3 0 11
1
end_operator
begin_operator
drop k2 r32
1
5 11
2
0 4 -1 0
0 3 0 12
1
end_operator
begin_operator
drop k2 r33
1
5 12
2
0 4 -1 0
0 3 0 13
1
end_operator
begin_operator
drop k2 r34
1
5 13
2
0 4 -1 0
0 3 0 14
1
end_operator
begin_operator
drop k2 r35
1
5 14
2
0 4 -1 0
0 3 0 15
1
end_operator
begin_operator
drop k2 r41
1
5 15
2
0 4 -1 0
0 3 0 16
1
end_operator
begin_operator
drop k2 r42
1
5 16
2
0 4 -1 0
0 3 0 17
1
end_operator
begin_operator
drop k2 r43
1
5 17
2
0 4 -1 0
0 3 0 18
1
end_operator
begin_operator
drop k2 r44
1
5 18
2
0 4 -1 0
0 3 0 19
1
end_operator
begin_operator
drop k2 r45
1
5 19
2
0 4 -1 0
0 3 0 20
1
end_operator
begin_operator
steal g1 r43
1
5 17
1
0 11 -1 0
1
end_operator
begin_operator
steal g2 r34
1
5 13
1
0 10 -1 0
1
end_operator
begin_operator
steal g3 r32
1
5 11
1
0 9 -1 0
1
end_operator
begin_operator
steal g4 r12
1
5 1
1
0 8 -1 0
1
end_operator
begin_operator
steal g5 r41
1
5 15
1
0 7 -1 0
1
end_operator
begin_operator
steal g6 r45
1
5 19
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
take k1 r14
1
5 3
2
0 4 0 1
0 2 4 0
1
end_operator
begin_operator
take k1 r15
1
5 4
2
0 4 0 1
0 2 5 0
1
end_operator
begin_operator
take k1 r21
1
5 5
2
0 4 0 1
0 2 6 0
1
end_operator
begin_operator
take k1 r22
1
5 6
2
0 4 0 1
0 2 7 0
1
end_operator
begin_operator
take k1 r23
1
5 7
2
0 4 0 1
0 2 8 0
1
end_operator
begin_operator
take k1 r24
1
5 8
2
0 4 0 1
0 2 9 0
1
end_operator
begin_operator
take k1 r25
1
5 9
2
0 4 0 1
0 2 10 0
1
end_operator
begin_operator
take k1 r31
1
5 10
2
0 4 0 1
0 2 11 0
1
end_operator
begin_operator
take k1 r32
1
5 11
2
0 4 0 1
0 2 12 0
1
end_operator
begin_operator
take k1 r33
1
5 12
2
0 4 0 1
0 2 13 0
1
end_operator
begin_operator
take k1 r34
1
5 13
2
0 4 0 1
0 2 14 0
1
end_operator
begin_operator
take k1 r35
1
5 14
2
0 4 0 1
0 2 15 0
1
end_operator
begin_operator
take k1 r41
1
5 15
2
0 4 0 1
0 2 16 0
1
end_operator
begin_operator
take k1 r42
1
5 16
2
0 4 0 1
0 2 17 0
1
end_operator
begin_operator
take k1 r43
1
5 17
2
0 4 0 1
0 2 18 0
1
end_operator
begin_operator
take k1 r44
1
5 18
2
0 4 0 1
0 2 19 0
1
end_operator
begin_operator
take k1 r45
1
5 19
2
0 4 0 1
0 2 20 0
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
take k2 r14
1
5 3
2
0 4 0 1
0 3 4 0
1
end_operator
begin_operator
take k2 r15
1
5 4
2
0 4 0 1
0 3 5 0
1
end_operator
begin_operator
take k2 r21
1
5 5
2
0 4 0 1
0 3 6 0
1
end_operator
begin_operator
take k2 r22
1
5 6
2
0 4 0 1
0 3 7 0
1
end_operator
begin_operator
take k2 r23
1
5 7
2
0 4 0 1
0 3 8 0
1
end_operator
begin_operator
take k2 r24
1
5 8
2
0 4 0 1
0 3 9 0
1
end_operator
begin_operator
take k2 r25
1
5 9
2
0 4 0 1
0 3 10 0
1
end_operator
begin_operator
take k2 r31
1
5 10
2
0 4 0 1
0 3 11 0
1
end_operator
begin_operator
take k2 r32
1
5 11
2
0 4 0 1
0 3 12 0
1
end_operator
begin_operator
take k2 r33
1
5 12
2
0 4 0 1
0 3 13 0
1
end_operator
begin_operator
take k2 r34
1
5 13
2
0 4 0 1
0 3 14 0
1
end_operator
begin_operator
take k2 r35
1
5 14
2
0 4 0 1
0 3 15 0
1
end_operator
begin_operator
take k2 r41
1
5 15
2
0 4 0 1
0 3 16 0
1
end_operator
begin_operator
take k2 r42
1
5 16
2
0 4 0 1
0 3 17 0
1
end_operator
begin_operator
take k2 r43
1
5 17
2
0 4 0 1
0 3 18 0
1
end_operator
begin_operator
take k2 r44
1
5 18
2
0 4 0 1
0 3 19 0
1
end_operator
begin_operator
take k2 r45
1
5 19
2
0 4 0 1
0 3 20 0
1
end_operator
begin_operator
unlock k1 r42 r43
2
2 0
5 16
1
0 0 -1 0
1
end_operator
begin_operator
unlock k1 r44 r43
2
2 0
5 18
1
0 0 -1 0
1
end_operator
begin_operator
unlock k2 r33 r34
2
3 0
5 12
1
0 1 -1 0
1
end_operator
begin_operator
unlock k2 r35 r34
2
3 0
5 14
1
0 1 -1 0
1
end_operator
begin_operator
unlock k2 r44 r34
2
3 0
5 18
1
0 1 -1 0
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
walk r11 r21
0
1
0 5 0 5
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
walk r13 r12
0
1
0 5 2 1
1
end_operator
begin_operator
walk r13 r14
0
1
0 5 2 3
1
end_operator
begin_operator
walk r14 r13
0
1
0 5 3 2
1
end_operator
begin_operator
walk r14 r15
0
1
0 5 3 4
1
end_operator
begin_operator
walk r15 r14
0
1
0 5 4 3
1
end_operator
begin_operator
walk r15 r25
0
1
0 5 4 9
1
end_operator
begin_operator
walk r21 r11
0
1
0 5 5 0
1
end_operator
begin_operator
walk r21 r22
0
1
0 5 5 6
1
end_operator
begin_operator
walk r21 r31
0
1
0 5 5 10
1
end_operator
begin_operator
walk r22 r21
0
1
0 5 6 5
1
end_operator
begin_operator
walk r22 r23
0
1
0 5 6 7
1
end_operator
begin_operator
walk r22 r32
0
1
0 5 6 11
1
end_operator
begin_operator
walk r23 r22
0
1
0 5 7 6
1
end_operator
begin_operator
walk r23 r24
0
1
0 5 7 8
1
end_operator
begin_operator
walk r23 r33
0
1
0 5 7 12
1
end_operator
begin_operator
walk r24 r23
0
1
0 5 8 7
1
end_operator
begin_operator
walk r25 r15
0
1
0 5 9 4
1
end_operator
begin_operator
walk r31 r21
0
1
0 5 10 5
1
end_operator
begin_operator
walk r31 r41
0
1
0 5 10 15
1
end_operator
begin_operator
walk r32 r22
0
1
0 5 11 6
1
end_operator
begin_operator
walk r32 r33
0
1
0 5 11 12
1
end_operator
begin_operator
walk r32 r42
0
1
0 5 11 16
1
end_operator
begin_operator
walk r33 r23
0
1
0 5 12 7
1
end_operator
begin_operator
walk r33 r32
0
1
0 5 12 11
1
end_operator
begin_operator
walk r33 r34
1
1 0
1
0 5 12 13
1
end_operator
begin_operator
walk r34 r33
0
1
0 5 13 12
1
end_operator
begin_operator
walk r34 r35
0
1
0 5 13 14
1
end_operator
begin_operator
walk r34 r44
0
1
0 5 13 18
1
end_operator
begin_operator
walk r35 r34
1
1 0
1
0 5 14 13
1
end_operator
begin_operator
walk r41 r31
0
1
0 5 15 10
1
end_operator
begin_operator
walk r41 r42
0
1
0 5 15 16
1
end_operator
begin_operator
walk r42 r32
0
1
0 5 16 11
1
end_operator
begin_operator
walk r42 r41
0
1
0 5 16 15
1
end_operator
begin_operator
walk r42 r43
1
0 0
1
0 5 16 17
1
end_operator
begin_operator
walk r43 r42
0
1
0 5 17 16
1
end_operator
begin_operator
walk r43 r44
0
1
0 5 17 18
1
end_operator
begin_operator
walk r44 r34
1
1 0
1
0 5 18 13
1
end_operator
begin_operator
walk r44 r43
1
0 0
1
0 5 18 17
1
end_operator
begin_operator
walk r44 r45
0
1
0 5 18 19
1
end_operator
begin_operator
walk r45 r44
0
1
0 5 19 18
1
end_operator
0

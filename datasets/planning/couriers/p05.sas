begin_version
3
end_version
begin_metric
1
end_metric
9
begin_variable
var0
-1
5
Atom parked(van2, t1)
Atom parked(van2, t2)
Atom parked(van2, t3)
Atom parked(van2, t4)
Atom parked(van2, t5)
end_variable
begin_variable
var1
-1
5
Atom parked(van1, t1)
Atom parked(van1, t2)
Atom parked(van1, t3)
Atom parked(van1, t4)
Atom parked(van1, t5)
end_variable
begin_variable
var2
-1
3
Atom room(van1, n0)
Atom room(van1, n1)
Atom room(van1, n2)
end_variable
begin_variable
var3
-1
3
Atom room(van2, n0)
Atom room(van2, n1)
Atom room(van2, n2)
end_variable
begin_variable
var4
-1
7
Atom aboard(p1, van1)
Atom aboard(p1, van2)
Atom lies(p1, t1)
Atom lies(p1, t2)
Atom lies(p1, t3)
Atom lies(p1, t4)
Atom lies(p1, t5)
end_variable
begin_variable
var5
-1
7
Atom aboard(p2, van1)
Atom aboard(p2, van2)
Atom lies(p2, t1)
Atom lies(p2, t2)
Atom lies(p2, t3)
Atom lies(p2, t4)
Atom lies(p2, t5)
end_variable
begin_variable
var6
-1
7
Atom aboard(p3, van1)
Atom aboard(p3, van2)
Atom lies(p3, t1)
Atom lies(p3, t2)
Atom lies(p3, t3)
Atom lies(p3, t4)
Atom lies(p3, t5)
end_variable
begin_variable
var7
-1
7
Atom aboard(p4, van1)
Atom aboard(p4, van2)
Atom lies(p4, t1)
Atom lies(p4, t2)
Atom lies(p4, t3)
Atom lies(p4, t4)
Atom lies(p4, t5)
end_variable
begin_variable
var8
-1
7
Atom aboard(p5, van1)
Atom aboard(p5, van2)
Atom lies(p5, t1)
Atom lies(p5, t2)
Atom lies(p5, t3)
Atom lies(p5, t4)
Atom lies(p5, t5)
end_variable
0
begin_state
0
1
2
2
4
3
6
6
2
end_state
begin_goal
5
4 5
5 5
6 2
7 3
8 3
end_goal
224
begin_operator
drive van1 t1 t2
0
1
0 1 0 1
6
end_operator
begin_operator
drive van1 t1 t3
0
1
0 1 0 2
7
end_operator
begin_operator
drive van1 t1 t5
0
1
0 1 0 4
2
end_operator
begin_operator
drive van1 t2 t1
0
1
0 1 1 0
6
end_operator
begin_operator
drive van1 t2 t3
0
1
0 1 1 2
2
end_operator
begin_operator
drive van1 t3 t1
0
1
0 1 2 0
7
end_operator
begin_operator
drive van1 t3 t2
0
1
0 1 2 1
2
end_operator
begin_operator
drive van1 t3 t4
0
1
0 1 2 3
9
end_operator
begin_operator
drive van1 t4 t3
0
1
0 1 3 2
9
end_operator
begin_operator
drive van1 t4 t5
0
1
0 1 3 4
5
end_operator
begin_operator
drive van1 t5 t1
0
1
0 1 4 0
2
end_operator
begin_operator
drive van1 t5 t4
0
1
0 1 4 3
5
end_operator
begin_operator
drive van2 t1 t2
0
1
0 0 0 1
6
end_operator
begin_operator
drive van2 t1 t3
0
1
0 0 0 2
7
end_operator
begin_operator
drive van2 t1 t5
0
1
0 0 0 4
2
end_operator
begin_operator
drive van2 t2 t1
0
1
0 0 1 0
6
end_operator
begin_operator
drive van2 t2 t3
0
1
0 0 1 2
2
end_operator
begin_operator
drive van2 t3 t1
0
1
0 0 2 0
7
end_operator
begin_operator
drive van2 t3 t2
0
1
0 0 2 1
2
end_operator
begin_operator
drive van2 t3 t4
0
1
0 0 2 3
9
end_operator
begin_operator
drive van2 t4 t3
0
1
0 0 3 2
9
end_operator
begin_operator
drive van2 t4 t5
0
1
0 0 3 4
5
end_operator
begin_operator
drive van2 t5 t1
0
1
0 0 4 0
2
end_operator
begin_operator
drive van2 t5 t4
0
1
0 0 4 3
5
end_operator
begin_operator
load p1 van1 t1 n0 n1
1
1 0
2
0 4 2 0
0 2 1 0
1
end_operator
begin_operator
load p1 van1 t1 n1 n2
1
1 0
2
0 4 2 0
0 2 2 1
1
end_operator
begin_operator
load p1 van1 t2 n0 n1
1
1 1
2
0 4 3 0
0 2 1 0
1
end_operator
begin_operator
load p1 van1 t2 n1 n2
1
1 1
2
0 4 3 0
0 2 2 1
1
end_operator
begin_operator
load p1 van1 t3 n0 n1
1
1 2
2
0 4 4 0
0 2 1 0
1
end_operator
begin_operator
load p1 van1 t3 n1 n2
1
1 2
2
0 4 4 0
0 2 2 1
1
end_operator
begin_operator
load p1 van1 t4 n0 n1
1
1 3
2
0 4 5 0
0 2 1 0
1
end_operator
begin_operator
load p1 van1 t4 n1 n2
1
1 3
2
0 4 5 0
0 2 2 1
1
end_operator
begin_operator
load p1 van1 t5 n0 n1
1
1 4
2
0 4 6 0
0 2 1 0
1
end_operator
begin_operator
load p1 van1 t5 n1 n2
1
1 4
2
0 4 6 0
0 2 2 1
1
end_operator
begin_operator
load p1 van2 t1 n0 n1
1
0 0
2
0 4 2 1
0 3 1 0
1
end_operator
begin_operator
load p1 van2 t1 n1 n2
1
0 0
2
0 4 2 1
0 3 2 1
1
end_operator
begin_operator
load p1 van2 t2 n0 n1
1
0 1
2
0 4 3 1
0 3 1 0
1
end_operator
begin_operator
load p1 van2 t2 n1 n2
1
0 1
2
0 4 3 1
0 3 2 1
1
end_operator
begin_operator
load p1 van2 t3 n0 n1
1
0 2
2
0 4 4 1
0 3 1 0
1
end_operator
begin_operator
load p1 van2 t3 n1 n2
1
0 2
2
0 4 4 1
0 3 2 1
1
end_operator
begin_operator
load p1 van2 t4 n0 n1
1
0 3
2
0 4 5 1
0 3 1 0
1
end_operator
begin_operator
load p1 van2 t4 n1 n2
1
0 3
2
0 4 5 1
0 3 2 1
1
end_operator
begin_operator
load p1 van2 t5 n0 n1
1
0 4
2
0 4 6 1
0 3 1 0
1
end_operator
begin_operator
load p1 van2 t5 n1 n2
1
0 4
2
0 4 6 1
0 3 2 1
1
end_operator
begin_operator
load p2 van1 t1 n0 n1
1
1 0
2
0 5 2 0
0 2 1 0
1
end_operator
begin_operator
load p2 van1 t1 n1 n2
1
1 0
2
0 5 2 0
0 2 2 1
1
end_operator
begin_operator
load p2 van1 t2 n0 n1
1
1 1
2
0 5 3 0
0 2 1 0
1
end_operator
begin_operator
load p2 van1 t2 n1 n2
1
1 1
2
0 5 3 0
0 2 2 1
1
end_operator
begin_operator
load p2 van1 t3 n0 n1
1
1 2
2
0 5 4 0
0 2 1 0
1
end_operator
begin_operator
load p2 van1 t3 n1 n2
1
1 2
2
0 5 4 0
0 2 2 1
1
end_operator
begin_operator
load p2 van1 t4 n0 n1
1
1 3
2
0 5 5 0
0 2 1 0
1
end_operator
begin_operator
load p2 van1 t4 n1 n2
1
1 3
2
0 5 5 0
0 2 2 1
1
end_operator
begin_operator
load p2 van1 t5 n0 n1
1
1 4
2
0 5 6 0
0 2 1 0
1
end_operator
begin_operator
load p2 van1 t5 n1 n2
1
1 4
2
0 5 6 0
0 2 2 1
1
end_operator
begin_operator
load p2 van2 t1 n0 n1
1
0 0
2
0 5 2 1
0 3 1 0
1
end_operator
begin_operator
load p2 van2 t1 n1 n2
1
0 0
2
0 5 2 1
0 3 2 1
1
end_operator
begin_operator
load p2 van2 t2 n0 n1
1
0 1
2
0 5 3 1
0 3 1 0
1
end_operator
begin_operator
load p2 van2 t2 n1 n2
1
0 1
2
0 5 3 1
0 3 2 1
1
end_operator
begin_operator
load p2 van2 t3 n0 n1
1
0 2
2
0 5 4 1
0 3 1 0
1
end_operator
begin_operator
load p2 van2 t3 n1 n2
1
0 2
2
0 5 4 1
0 3 2 1
1
end_operator
begin_operator
load p2 van2 t4 n0 n1
1
0 3
2
0 5 5 1
0 3 1 0
1
end_operator
begin_operator
load p2 van2 t4 n1 n2
1
0 3
2
0 5 5 1
0 3 2 1
1
end_operator
begin_operator
load p2 van2 t5 n0 n1
1
0 4
2
0 5 6 1
0 3 1 0
1
end_operator
begin_operator
load p2 van2 t5 n1 n2
1
0 4
2
0 5 6 1
0 3 2 1
1
end_operator
begin_operator
load p3 van1 t1 n0 n1
1
1 0
2
0 6 2 0
0 2 1 0
1
end_operator
begin_operator
load p3 van1 t1 n1 n2
1
1 0
2
0 6 2 0
0 2 2 1
1
end_operator
begin_operator
load p3 van1 t2 n0 n1
1
1 1
2
0 6 3 0
0 2 1 0
1
end_operator
begin_operator
load p3 van1 t2 n1 n2
1
1 1
2
0 6 3 0
0 2 2 1
1
end_operator
begin_operator
load p3 van1 t3 n0 n1
1
1 2
2
0 6 4 0
0 2 1 0
1
end_operator
begin_operator
load p3 van1 t3 n1 n2
1
1 2
2
0 6 4 0
0 2 2 1
1
end_operator
begin_operator
load p3 van1 t4 n0 n1
1
1 3
2
0 6 5 0
0 2 1 0
1
end_operator
begin_operator
load p3 van1 t4 n1 n2
1
1 3
2
0 6 5 0
0 2 2 1
1
end_operator
begin_operator
load p3 van1 t5 n0 n1
1
1 4
2
0 6 6 0
0 2 1 0
1
end_operator
begin_operator
load p3 van1 t5 n1 n2
1
1 4
2
0 6 6 0
0 2 2 1
1
end_operator
begin_operator
load p3 van2 t1 n0 n1
1
0 0
2
0 6 2 1
0 3 1 0
1
end_operator
begin_operator
load p3 van2 t1 n1 n2
1
0 0
2
0 6 2 1
0 3 2 1
1
end_operator
begin_operator
load p3 van2 t2 n0 n1
1
0 1
2
0 6 3 1
0 3 1 0
1
end_operator
begin_operator
load p3 van2 t2 n1 n2
1
0 1
2
0 6 3 1
0 3 2 1
1
end_operator
begin_operator
load p3 van2 t3 n0 n1
1
0 2
2
0 6 4 1
0 3 1 0
1
end_operator
begin_operator
load p3 van2 t3 n1 n2
1
0 2
2
0 6 4 1
0 3 2 1
1
end_operator
begin_operator
load p3 van2 t4 n0 n1
1
0 3
2
0 6 5 1
0 3 1 0
1
end_operator
begin_operator
load p3 van2 t4 n1 n2
1
0 3
2
0 6 5 1
0 3 2 1
1
end_operator
begin_operator
load p3 van2 t5 n0 n1
1
0 4
2
0 6 6 1
0 3 1 0
1
end_operator
begin_operator
load p3 van2 t5 n1 n2
1
0 4
2
0 6 6 1
0 3 2 1
1
end_operator
begin_operator
load p4 van1 t1 n0 n1
1
1 0
2
0 7 2 0
0 2 1 0
1
end_operator
begin_operator
load p4 van1 t1 n1 n2
1
1 0
2
0 7 2 0
0 2 2 1
1
end_operator
begin_operator
load p4 van1 t2 n0 n1
1
1 1
2
0 7 3 0
0 2 1 0
1
end_operator
begin_operator
load p4 van1 t2 n1 n2
1
1 1
2
0 7 3 0
0 2 2 1
1
end_operator
begin_operator
load p4 van1 t3 n0 n1
1
1 2
2
0 7 4 0
0 2 1 0
1
end_operator
begin_operator
load p4 van1 t3 n1 n2
1
1 2
2
0 7 4 0
0 2 2 1
1
end_operator
begin_operator
load p4 van1 t4 n0 n1
1
1 3
2
0 7 5 0
0 2 1 0
1
end_operator
begin_operator
load p4 van1 t4 n1 n2
1
1 3
2
0 7 5 0
0 2 2 1
1
end_operator
begin_operator
load p4 van1 t5 n0 n1
1
1 4
2
0 7 6 0
0 2 1 0
1
end_operator
begin_operator
load p4 van1 t5 n1 n2
1
1 4
2
0 7 6 0
0 2 2 1
1
end_operator
begin_operator
load p4 van2 t1 n0 n1
1
0 0
2
0 7 2 1
0 3 1 0
1
end_operator
begin_operator
load p4 van2 t1 n1 n2
1
0 0
2
0 7 2 1
0 3 2 1
1
end_operator
begin_operator
load p4 van2 t2 n0 n1
1
0 1
2
0 7 3 1
0 3 1 0
1
end_operator
begin_operator
load p4 van2 t2 n1 n2
1
0 1
2
0 7 3 1
0 3 2 1
1
end_operator
begin_operator
load p4 van2 t3 n0 n1
1
0 2
2
0 7 4 1
0 3 1 0
1
end_operator
begin_operator
load p4 van2 t3 n1 n2
1
0 2
2
0 7 4 1
0 3 2 1
1
end_operator
begin_operator
load p4 van2 t4 n0 n1
1
0 3
2
0 7 5 1
0 3 1 0
1
end_operator
begin_operator
load p4 van2 t4 n1 n2
1
0 3
2
0 7 5 1
0 3 2 1
1
end_operator
begin_operator
load p4 van2 t5 n0 n1
1
0 4
2
0 7 6 1
0 3 1 0
1
end_operator
begin_operator
load p4 van2 t5 n1 n2
1
0 4
2
0 7 6 1
0 3 2 1
1
end_operator
begin_operator
load p5 van1 t1 n0 n1
1
1 0
2
0 8 2 0
0 2 1 0
1
end_operator
begin_operator
load p5 van1 t1 n1 n2
1
1 0
2
0 8 2 0
0 2 2 1
1
end_operator
begin_operator
load p5 van1 t2 n0 n1
1
1 1
2
0 8 3 0
0 2 1 0
1
end_operator
begin_operator
load p5 van1 t2 n1 n2
1
1 1
2
0 8 3 0
0 2 2 1
1
end_operator
begin_operator
load p5 van1 t3 n0 n1
1
1 2
2
0 8 4 0
0 2 1 0
1
end_operator
begin_operator
load p5 van1 t3 n1 n2
1
1 2
2
0 8 4 0
0 2 2 1
1
end_operator
begin_operator
load p5 van1 t4 n0 n1
1
1 3
2
0 8 5 0
0 2 1 0
1
end_operator
begin_operator
load p5 van1 t4 n1 n2
1
1 3
2
0 8 5 0
0 2 2 1
1
end_operator
begin_operator
load p5 van1 t5 n0 n1
1
1 4
2
0 8 6 0
0 2 1 0
1
end_operator
begin_operator
load p5 van1 t5 n1 n2
1
1 4
2
0 8 6 0
0 2 2 1
1
end_operator
begin_operator
load p5 van2 t1 n0 n1
1
0 0
2
0 8 2 1
0 3 1 0
1
end_operator
begin_operator
load p5 van2 t1 n1 n2
1
0 0
2
0 8 2 1
0 3 2 1
1
end_operator
begin_operator
load p5 van2 t2 n0 n1
1
0 1
2
0 8 3 1
0 3 1 0
1
end_operator
begin_operator
load p5 van2 t2 n1 n2
1
0 1
2
0 8 3 1
0 3 2 1
1
end_operator
begin_operator
load p5 van2 t3 n0 n1
1
0 2
2
0 8 4 1
0 3 1 0
1
end_operator
begin_operator
load p5 van2 t3 n1 n2
1
0 2
2
0 8 4 1
0 3 2 1
1
end_operator
begin_operator
load p5 van2 t4 n0 n1
1
0 3
2
0 8 5 1
0 3 1 0
1
end_operator
begin_operator
load p5 van2 t4 n1 n2
1
0 3
2
0 8 5 1
0 3 2 1
1
end_operator
begin_operator
load p5 van2 t5 n0 n1
1
0 4
2
0 8 6 1
0 3 1 0
1
end_operator
begin_operator
load p5 van2 t5 n1 n2
1
0 4
2
0 8 6 1
0 3 2 1
1
end_operator
begin_operator
unload p1 van1 t1 n0 n1
1
1 0
2
0 4 0 2
0 2 0 1
0
end_operator
begin_operator
unload p1 van1 t1 n1 n2
1
1 0
2
0 4 0 2
0 2 1 2
0
end_operator
begin_operator
unload p1 van1 t2 n0 n1
1
1 1
2
0 4 0 3
0 2 0 1
0
end_operator
begin_operator
unload p1 van1 t2 n1 n2
1
1 1
2
0 4 0 3
0 2 1 2
0
end_operator
begin_operator
unload p1 van1 t3 n0 n1
1
1 2
2
0 4 0 4
0 2 0 1
0
end_operator
begin_operator
unload p1 van1 t3 n1 n2
1
1 2
2
0 4 0 4
0 2 1 2
0
end_operator
begin_operator
unload p1 van1 t4 n0 n1
1
1 3
2
0 4 0 5
0 2 0 1
0
end_operator
begin_operator
unload p1 van1 t4 n1 n2
1
1 3
2
0 4 0 5
0 2 1 2
0
end_operator
begin_operator
unload p1 van1 t5 n0 n1
1
1 4
2
0 4 0 6
0 2 0 1
0
end_operator
begin_operator
unload p1 van1 t5 n1 n2
1
1 4
2
0 4 0 6
0 2 1 2
0
end_operator
begin_operator
unload p1 van2 t1 n0 n1
1
0 0
2
0 4 1 2
0 3 0 1
0
end_operator
begin_operator
unload p1 van2 t1 n1 n2
1
0 0
2
0 4 1 2
0 3 1 2
0
end_operator
begin_operator
unload p1 van2 t2 n0 n1
1
0 1
2
0 4 1 3
0 3 0 1
0
end_operator
begin_operator
unload p1 van2 t2 n1 n2
1
0 1
2
0 4 1 3
0 3 1 2
0
end_operator
begin_operator
unload p1 van2 t3 n0 n1
1
0 2
2
0 4 1 4
0 3 0 1
0
end_operator
begin_operator
unload p1 van2 t3 n1 n2
1
0 2
2
0 4 1 4
0 3 1 2
0
end_operator
begin_operator
unload p1 van2 t4 n0 n1
1
0 3
2
0 4 1 5
0 3 0 1
0
end_operator
begin_operator
unload p1 van2 t4 n1 n2
1
0 3
2
0 4 1 5
0 3 1 2
0
end_operator
begin_operator
unload p1 van2 t5 n0 n1
1
0 4
2
0 4 1 6
0 3 0 1
0
end_operator
begin_operator
unload p1 van2 t5 n1 n2
1
0 4
2
0 4 1 6
0 3 1 2
0
end_operator
begin_operator
unload p2 van1 t1 n0 n1
1
1 0
2
0 5 0 2
0 2 0 1
0
end_operator
begin_operator
unload p2 van1 t1 n1 n2
1
1 0
2
0 5 0 2
0 2 1 2
0
end_operator
begin_operator
unload p2 van1 t2 n0 n1
1
1 1
2
0 5 0 3
0 2 0 1
0
end_operator
begin_operator
unload p2 van1 t2 n1 n2
1
1 1
2
0 5 0 3
0 2 1 2
0
end_operator
begin_operator
unload p2 van1 t3 n0 n1
1
1 2
2
0 5 0 4
0 2 0 1
0
end_operator
begin_operator
unload p2 van1 t3 n1 n2
1
1 2
2
0 5 0 4
0 2 1 2
0
end_operator
begin_operator
unload p2 van1 t4 n0 n1
1
1 3
2
0 5 0 5
0 2 0 1
0
end_operator
begin_operator
unload p2 van1 t4 n1 n2
1
1 3
2
0 5 0 5
0 2 1 2
0
end_operator
begin_operator
unload p2 van1 t5 n0 n1
1
1 4
2
0 5 0 6
0 2 0 1
0
end_operator
begin_operator
unload p2 van1 t5 n1 n2
1
1 4
2
0 5 0 6
0 2 1 2
0
end_operator
begin_operator
unload p2 van2 t1 n0 n1
1
0 0
2
0 5 1 2
0 3 0 1
0
end_operator
begin_operator
unload p2 van2 t1 n1 n2
1
0 0
2
0 5 1 2
0 3 1 2
0
end_operator
begin_operator
unload p2 van2 t2 n0 n1
1
0 1
2
0 5 1 3
0 3 0 1
0
end_operator
begin_operator
unload p2 van2 t2 n1 n2
1
0 1
2
0 5 1 3
0 3 1 2
0
end_operator
begin_operator
unload p2 van2 t3 n0 n1
1
0 2
2
0 5 1 4
0 3 0 1
0
end_operator
begin_operator
unload p2 van2 t3 n1 n2
1
0 2
2
0 5 1 4
0 3 1 2
0
end_operator
begin_operator
unload p2 van2 t4 n0 n1
1
0 3
2
0 5 1 5
0 3 0 1
0
end_operator
begin_operator
unload p2 van2 t4 n1 n2
1
0 3
2
0 5 1 5
0 3 1 2
0
end_operator
begin_operator
unload p2 van2 t5 n0 n1
1
0 4
2
0 5 1 6
0 3 0 1
0
end_operator
begin_operator
unload p2 van2 t5 n1 n2
1
0 4
2
0 5 1 6
0 3 1 2
0
end_operator
begin_operator
unload p3 van1 t1 n0 n1
1
1 0
2
0 6 0 2
0 2 0 1
0
end_operator
begin_operator
unload p3 van1 t1 n1 n2
1
1 0
2
0 6 0 2
0 2 1 2
0
end_operator
begin_operator
unload p3 van1 t2 n0 n1
1
1 1
2
0 6 0 3
0 2 0 1
0
end_operator
begin_operator
unload p3 van1 t2 n1 n2
1
1 1
2
0 6 0 3
0 2 1 2
0
end_operator
begin_operator
unload p3 van1 t3 n0 n1
1
1 2
2
0 6 0 4
0 2 0 1
0
end_operator
begin_operator
unload p3 van1 t3 n1 n2
1
1 2
2
0 6 0 4
0 2 1 2
0
end_operator
begin_operator
unload p3 van1 t4 n0 n1
1
1 3
2
0 6 0 5
0 2 0 1
0
end_operator
begin_operator
unload p3 van1 t4 n1 n2
1
1 3
2
0 6 0 5
0 2 1 2
0
end_operator
begin_operator
unload p3 van1 t5 n0 n1
1
1 4
2
0 6 0 6
0 2 0 1
0
end_operator
begin_operator
unload p3 van1 t5 n1 n2
1
1 4
2
0 6 0 6
0 2 1 2
0
end_operator
begin_operator
unload p3 van2 t1 n0 n1
1
0 0
2
0 6 1 2
0 3 0 1
0
end_operator
begin_operator
unload p3 van2 t1 n1 n2
1
0 0
2
0 6 1 2
0 3 1 2
0
end_operator
begin_operator
unload p3 van2 t2 n0 n1
1
0 1
2
0 6 1 3
0 3 0 1
0
end_operator
begin_operator
unload p3 van2 t2 n1 n2
1
0 1
2
0 6 1 3
0 3 1 2
0
end_operator
begin_operator
unload p3 van2 t3 n0 n1
1
0 2
2
0 6 1 4
0 3 0 1
0
end_operator
begin_operator
unload p3 van2 t3 n1 n2
1
0 2
2
0 6 1 4
0 3 1 2
0
end_operator
begin_operator
unload p3 van2 t4 n0 n1
1
0 3
2
0 6 1 5
0 3 0 1
0
end_operator
begin_operator
unload p3 van2 t4 n1 n2
1
0 3
2
0 6 1 5
0 3 1 2
0
end_operator
begin_operator
unload p3 van2 t5 n0 n1
1
0 4
2
0 6 1 6
0 3 0 1
0
end_operator
begin_operator
unload p3 van2 t5 n1 n2
1
0 4
2
0 6 1 6
0 3 1 2
0
end_operator
begin_operator
unload p4 van1 t1 n0 n1
1
1 0
2
0 7 0 2
0 2 0 1
0
end_operator
begin_operator
unload p4 van1 t1 n1 n2
1
1 0
2
0 7 0 2
0 2 1 2
0
end_operator
begin_operator
unload p4 van1 t2 n0 n1
1
1 1
2
0 7 0 3
0 2 0 1
0
end_operator
begin_operator
unload p4 van1 t2 n1 n2
1
1 1
2
0 7 0 3
0 2 1 2
0
end_operator
begin_operator
unload p4 van1 t3 n0 n1
1
1 2
2
0 7 0 4
0 2 0 1
0
end_operator
begin_operator
unload p4 van1 t3 n1 n2
1
1 2
2
0 7 0 4
0 2 1 2
0
end_operator
begin_operator
unload p4 van1 t4 n0 n1
1
1 3
2
0 7 0 5
0 2 0 1
0
end_operator
begin_operator
unload p4 van1 t4 n1 n2
1
1 3
2
0 7 0 5
0 2 1 2
0
end_operator
begin_operator
unload p4 van1 t5 n0 n1
1
1 4
2
0 7 0 6
0 2 0 1
0
end_operator
begin_operator
unload p4 van1 t5 n1 n2
1
1 4
2
0 7 0 6
0 2 1 2
0
end_operator
begin_operator
unload p4 van2 t1 n0 n1
1
0 0
2
0 7 1 2
0 3 0 1
0
end_operator
begin_operator
unload p4 van2 t1 n1 n2
1
0 0
2
0 7 1 2
0 3 1 2
0
end_operator
begin_operator
unload p4 van2 t2 n0 n1
1
0 1
2
0 7 1 3
0 3 0 1
0
end_operator
begin_operator
unload p4 van2 t2 n1 n2
1
0 1
2
0 7 1 3
0 3 1 2
0
end_operator
begin_operator
unload p4 van2 t3 n0 n1
1
0 2
2
0 7 1 4
0 3 0 1
0
end_operator
begin_operator
unload p4 van2 t3 n1 n2
1
0 2
2
0 7 1 4
0 3 1 2
0
end_operator
begin_operator
unload p4 van2 t4 n0 n1
1
0 3
2
0 7 1 5
0 3 0 1
0
end_operator
begin_operator
unload p4 van2 t4 n1 n2
1
0 3
2
0 7 1 5
0 3 1 2
0
end_operator
begin_operator
unload p4 van2 t5 n0 n1
1
0 4
2
0 7 1 6
0 3 0 1
0
end_operator
begin_operator
unload p4 van2 t5 n1 n2
1
0 4
2
0 7 1 6
0 3 1 2
0
end_operator
begin_operator
unload p5 van1 t1 n0 n1
1
1 0
2
0 8 0 2
0 2 0 1
0
end_operator
begin_operator
unload p5 van1 t1 n1 n2
1
1 0
2
0 8 0 2
0 2 1 2
0
end_operator
begin_operator
unload p5 van1 t2 n0 n1
1
1 1
2
0 8 0 3
0 2 0 1
0
end_operator
begin_operator
unload p5 van1 t2 n1 n2
1
1 1
2
0 8 0 3
0 2 1 2
0
end_operator
begin_operator
unload p5 van1 t3 n0 n1
1
1 2
2
0 8 0 4
0 2 0 1
0
end_operator
begin_operator
unload p5 van1 t3 n1 n2
1
1 2
2
0 8 0 4
0 2 1 2
0
end_operator
begin_operator
unload p5 van1 t4 n0 n1
1
1 3
2
0 8 0 5
0 2 0 1
0
end_operator
begin_operator
unload p5 van1 t4 n1 n2
1
1 3
2
0 8 0 5
0 2 1 2
0
end_operator
begin_operator
unload p5 van1 t5 n0 n1
1
1 4
2
0 8 0 6
0 2 0 1
0
end_operator
begin_operator
unload p5 van1 t5 n1 n2
1
1 4
2
0 8 0 6
0 2 1 2
0
end_operator
begin_operator
unload p5 van2 t1 n0 n1
1
0 0
2
0 8 1 2
0 3 0 1
0
end_operator
begin_operator
unload p5 van2 t1 n1 n2
1
0 0
2
0 8 1 2
0 3 1 2
0
end_operator
begin_operator
unload p5 van2 t2 n0 n1
1
0 1
2
0 8 1 3
0 3 0 1
0
end_operator
begin_operator
unload p5 van2 t2 n1 n2
1
0 1
2
0 8 1 3
0 3 1 2
0
end_operator
begin_operator
unload p5 van2 t3 n0 n1
1
0 2
2
0 8 1 4
0 3 0 1
0
end_operator
begin_operator
unload p5 van2 t3 n1 n2
1
0 2
2
0 8 1 4
0 3 1 2
0
end_operator
begin_operator
unload p5 van2 t4 n0 n1
1
0 3
2
0 8 1 5
0 3 0 1
0
end_operator
begin_operator
unload p5 van2 t4 n1 n2
1
0 3
2
0 8 1 5
0 3 1 2
0
end_operator
begin_operator
unload p5 van2 t5 n0 n1
1
0 4
2
0 8 1 6
0 3 0 1
0
end_operator
begin_operator
unload p5 van2 t5 n1 n2
1
0 4
2
0 8 1 6
0 3 1 2
0
end_operator
0

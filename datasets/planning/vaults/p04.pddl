(define (problem vaults-4)
  (:domain vaults)
  (:objects r11 r12 r13 r14 r15 r21 r22 r23 r24 r25 r31 r32 r33 r34 r35 r41 r42 r43 r44 r45 - room
    k1 k2 - key g1 g2 g3 g4 g5 g6 - gem)
  (:init
    (in r11) (empty-handed) (door r11 r12) (door r12 r11) (door r11 r21) (door r21 r11) (door r12 r13)
    (door r13 r12) (door r13 r14) (door r14 r13) (door r14 r15) (door r15 r14) (door r15 r25) (door r25 r15)
    (door r21 r22) (door r22 r21) (door r21 r31) (door r31 r21) (door r22 r23) (door r23 r22) (door r22 r32)
    (door r32 r22) (door r23 r24) (door r24 r23) (door r23 r33) (door r33 r23) (door r31 r41) (door r41 r31)
    (door r32 r33) (door r33 r32) (door r32 r42) (door r42 r32) (door r33 r34) (door r34 r33) (door r34 r35)
    (door r35 r34) (door r34 r44) (door r44 r34) (door r42 r41) (door r41 r42) (door r42 r43) (door r43 r42)
    (door r43 r44) (door r44 r43) (door r44 r45) (door r45 r44) (open r11) (open r12) (open r13) (open r14)
    (open r15) (open r21) (open r22) (open r23) (open r24) (open r25) (open r31) (open r32) (open r33) (open r35)
    (open r41) (open r42) (open r44) (open r45) (opens k1 r43) (lies k1 r13) (opens k2 r34) (lies k2 r31)
    (hidden g1 r43) (hidden g2 r34) (hidden g3 r32) (hidden g4 r12) (hidden g5 r41) (hidden g6 r45))
  (:goal (and
    (stolen g1) (stolen g2) (stolen g3) (stolen g4) (stolen g5) (stolen g6) (in r11))))

(define (problem vaults-2)
  (:domain vaults)
  (:objects r11 r12 r13 r14 r21 r22 r23 r24 r31 r32 r33 r34 - room
    k1 k2 k3 - key g1 g2 g3 g4 - gem)
  (:init
    (in r11) (empty-handed) (door r11 r12) (door r12 r11) (door r11 r21) (door r21 r11) (door r13 r14)
    (door r14 r13) (door r21 r22) (door r22 r21) (door r21 r31) (door r31 r21) (door r22 r23) (door r23 r22)
    (door r22 r32) (door r32 r22) (door r23 r13) (door r13 r23) (door r23 r24) (door r24 r23) (door r23 r33)
    (door r33 r23) (door r24 r34) (door r34 r24) (door r33 r32) (door r32 r33) (open r11) (open r12) (open r21)
    (open r22) (open r24) (open r31) (open r32) (open r33) (open r34) (opens k1 r23) (lies k1 r31) (opens k2 r14)
    (lies k2 r13) (opens k3 r13) (lies k3 r31) (hidden g1 r23) (hidden g2 r14) (hidden g3 r13) (hidden g4 r34))
  (:goal (and
    (stolen g1) (stolen g2) (stolen g3) (stolen g4) (in r11))))

"""Layouts whose parts move, or knock the ball about. drawing.py explains the marks."""

from .drawing import Layout, Motion

ROWS = (
    Layout("pinball", "pcywb rywcb gcywp", r"""
        AAAAAAA  .AAAAAA
        AAAAAAA  AABBBBB
        AABBBBB  ABB....
        ABBcccc  AB..@..
        ABc----  AB....C
        AB--...  A..D.CC
        AB-.@.-  A..D.CD
        AB-...C  X.....C
        AB-D-CC  Y.\....
        AB-DcCD  ...\...
        AB-D-CC
        Ab-D--C
        Ab-....
        Xb-...@
        Y-\....
        ...\...
    """),
    Layout("conveyor", "cyrwb gopwb pcywb", """
        AAAAAAA         AAAAAAA
        AAAAAAA         .......
        aaaaaaa         BBB.BXB.BBB..1
        BBB-BBB-BBB..1  DDDDDDDDDDD..1
        BCB-BCB-BCB..1  .......
        BBB-BBB-BBB..1  ..CCC.CYC.CCC2
        DDDDDDDDDDD..1  ..DDDDDDDDDDD2
        -------         .......
        ..CCC-CCC-CCC2  .XB.BBB.BY...3
        ..CBC-CBC-CBC2
        ..CCC-CCC-CCC2
        ..DDDDDDDDDDD2
        -------
        bbb-bbb-bbb..3
        BXB-BYB-BXB..3
        DDDDDDDDDDD..3
    """, (Motion("13", "right", 2.5, 6), Motion("2", "left", 2.5, 6))),
    Layout("moons", "oywcb cbwyp gcwrb", """
        ddd-d-d   D.....X
        dd-----   .......
        d--..--   .....AA
        --..AAA   ....AAA
        -..AAAA   ...BBBB
        -.-BBBB   CC.AAAA1
        ..AAAAA   CC.BBBB1
        CCAAAAA1  ...AAAA
        CCBBBBB1  ....BBB
        ..BBBBB   .....AA
        -.-AAAA   .......
        -..BBBB   D.....Y
        --..AAA
        D--..--
        DD-----
        DDD-X-Y
    """, (Motion("1", "right", 5.5, 14, (5, 6), "circle"),)),
    Layout("pistons", "cyrwb orcwp gypwb", """
        DDDDDDD   DDDDDDD
        ddddddd   AA.BB.C1
        AA-BB-C1  AA.BB.C1
        AA-BB-C1  CC.CC.B1
        AA-BB-C1  AA.BB.C1
        AA-BB-C1  XY.BB.C1
        AA-BB-C1  ...DD.D1
        AA-BB-C1
        CC-CC-B1
        AA-BB-C1
        AA-BB-C1
        aa-bb-c1
        XY-bb-c1
        DD-DD-D1
    """, (Motion("1", "down", 3, 5, (5, 6)), Motion("1", "down", 2, 3, (2, 3)))),
    Layout("hourglass", "cywob pycwb bowyp", r"""
        AAAAAAA  .AAAAAA
        aAAAAAA  ..CBBBB
        -aC----  ...CBBB
        -aCBBBB  ....CBB
        --aCBBB  .@...CB
        ---aCBB  .....CD
        ..--aCB  ....C.D
        .@..aCD  ...C.XB
        ...-aCD  ..CYBBB
        ---aC-D  .AAAAAA
        --aC--D
        -aC--XB
        -aC-YBB
        -aCBBBB
        aAAAAAA
        AAAAAAA
    """),
    Layout("sunrise", "yorwb oyrwp ypcwb", r"""
        -\----B   ..\...B
        --\---B   ...\.BB
        ---\BBB   ....BAA
        ---BBAA   ...BACA
        -XBBAAA   XYBBAAA
        -YBACAA   ...BACA
        BBBACAA   ...BAAC
        bbBAAAA   ....BBB
        -YBACAA   .../...
        -XBAACC   .DD....1
        ---BBAA   DDDD...1
        ---/BBB
        --/---B
        -DD---b
        DDDDd..1
        dDDDDd.1
    """, (Motion("1", "right", 1, 5, (1, 6)),)),
    Layout("serpent", "gyrwp rywcb oyrwb", """
        ..AAAAAAAAAA-1  ...AAAAAAADA.1
        .AAAAAAAADAAA1  ..ABBBBBBAAAC1
        .AABBBBBBAAAC1  ..AB.........1
        .AAB-----XXY-1  ..AAAAAAAAA..2
        .AAB---------1  ...BBBBBBBAA.2
        .AAAAAAAAAAa.2  ..........BA.2
        .aACACACACAAa2  .X.AAAAAAAAA.3
        .-BBBBBBBBAAa2  .YABBBBBBBB..3
        .--------BAAa2
        .-aaaaaaaBAAa2
        .aAAAAAAAAAA-3
        .AACACACACAA-3
        .AABBBBBBBB--3
        .AAb---------4
        .AAAAAAAAAAaa4
        .-BBBBBBBBb--4
    """, (Motion("13", "left", 1, 4), Motion("24", "across", 0.5, 4))),
    Layout("rings", "cpywb roywp gbywp", """
        ---aAAA  ....AAA
        --aAAAA  ...AA..
        -aAA---  ..AA...
        -AA-...  ..A..BB1
        aA-.BBB1  .XA.BCC1
        AA.BBBB1  .YA.BCD1
        AA.BCCC1  .XA.BCC1
        AX.BCDD1  ..A..BB1
        AY.BCDD1  ..AA...
        AA.BCCC1  ...AA..
        AA.BBBB1  ....AAA
        aA-.BBB1
        -AA-...
        -aAA---
        --aAAAA
        ---aAAA
    """, (Motion("1", "across", 1, 4, (0, 3)),)),
)  # fmt: skip

"""Layouts with a best way in: a switch, a portal or a bank. drawing.py explains the marks."""

from .drawing import Layout, Motion

ROWS = (
    Layout("fortress", "wcryb ywrcp oyrwb", """
        ------C  ......C
        -----CC  A.A...D
        X-Y---D  AAA.X.A
        A-A-A-A  ADA.AAA
        AAA-AAA  AAA.ADA
        ADA-ADA  BBBBBBB
        AAA-AAA  BBBBBCC
        AAA-AAA  BYBB#||
        BBBBBBB  .......
        BBBBBBB  ...!...
        BDBBBCC
        BBBBCCC
        BBBBCCC
        BBBB#||
        .......
        ...!...
    """),
    Layout("vault", "bcywp pbywr cgywb", """
        AAAAAAA   AAAAAAA
        AXAYAXA   AXAYAXA
        aaaaaaa   .......
        -------   BB|CCCC
        BB|CCCC   BB|CDCD
        BB|CCCC   BB|CCCC
        BB|CDCC   .B#||||
        BB|CCCD   .......
        BB|CCDD   .....B!1
        BB|CCCD
        BB|CDCC
        BB|CCCC
        BB#||||
        bb-----
        .......
        ....BB!1
    """, (Motion("1", "across", 3.5, 9),)),
    Layout("chambers", "cpywb goywb rbywp", """
        AAAAA-B  AAAAA.B
        AAAAA-B  A...A.B
        A...A-B  A.(.A.B
        A.(.ACB  A...A.B
        A...ACB  ACCCA.B
        ACCCACB  AAAAA.B
        ACDCACB  XBBBY..
        ACCCA-B  .....DD
        AAAAA-B  .......
        ^^^^^-B  ...[...
        -------
        bbbbbbb
        BXBYBDD
        bbbbbbb
        .......
        ...[...
    """),
    Layout("pyramid", "yocrb wcyrp opcwb", """
        -----.C  ......C
        -cc--AA  .X...AA
        -cc-AAA  ....BBB
        ----BBB  Y...AAA
        X--bBBB  ...BBBD
        ---AAAA  ..AAADD
        Y-aAAAD  .BBBBBB
        --BBBDD  AAAAACC
        -bBBBDD  ....^^^
        -AAAADD
        aAAAAAA
        BBBBBBB
        BBBBBCC
        AAAAACC
        aaaa^^^
    """),
    Layout("diamond", "cbwyr rpwyb gcwyp", """
        ---AAAA  ...AAAA
        --ACABB  ..ACABB
        -ACCABB  .ACABBB
        aACABBB  .DDDDDD
        aAAABBB  ..AABBB
        DDDDDDD  ..^ABBB
        aAAABBB  X..^ABB
        -aAABBB  .Y..^AB
        -^AAABB  .....^A
        --^AABB
        X-^AABB
        ---^AAB
        -Y-^AAB
        ----^AB
        X---^AA
        -----^A
    """),
    Layout("wormhole", "pcywb bgywp roywb", """
        -AAAAAAAAAAA-   ...AAAAAAA...
        AAAAAAAAAAAAA   .AAAA...AAAA.
        AAaa-----aaAA   .AA.BBBBB.AA.
        AAa-BBBBB-aAA   .A.BB...BB.A.
        AA-BBBBBBB-AA   .A.B..(..C.A.
        AA-BB...BB-AA   .A.BB...CC.A.
        AA-BB.(.CC-AA   .AA.BDDCC.XA.
        AA-BB...CC-AA   .AAA......Y..
        AA-BBDDDCC-AA   ...AAAAA.....
        AA-bBDDCC-aAA   .............
        AAa-------AAX   .........(...1
        AAAaa---aAAY-
        -AAAAAAA-----
        --AAAAAAA----
        .............
        .........(...1
    """, (Motion("1", "left", 6, 10),)),
    Layout("padlock", "yowcb cbwyp gcwrb", """
        ----CCC   ....CCC
        ---CCCC   ...CC..
        --cC---   ...C...
        --cC---   ..AAAAA
        --cC---   ..ABBBD
        aAAAAAA   ..ABBDD
        aABBBBB   .XABBBD
        aABBBDD   .YABBBD
        aABBBDD   ..AAAAA
        aABBBDD   ....|||
        aABBBBD   .......
        aABBBBD   .!.....1
        XAAAAAD
        -YAA|||
        .......
        .!.....1
    """, (Motion("1", "right", 2, 6, (1, 6)),)),
    Layout("temple", "wyrcb ywpcb cwoyp", r"""
        -----BB  .....BB
        ---BBBB  ...BBBC
        -BBBBCC  .BBBBBB
        BBBBBBB  .A.A...
        DDDDDDD  .A.A..@
        AA-AA..  .A.A...
        Aa-Aa..  .A.A..X
        Aa-Aa.@  .DDDDDD
        Aa-Aa..  YBBB...
        Aa-Aa..
        Aa-Aa-X
        Aa-Aa-C
        AA-AAYC
        DDDDDDD
        BBBBB--
        bbbb---
    """),
)  # fmt: skip

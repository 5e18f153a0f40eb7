"""Layouts that show something. drawing.py explains the marks."""

from .drawing import Layout, Motion

ROWS = (
    Layout("invader", "gyrwb pycwb yorwp", """
        --A----1  ...A...1
        ---A---1  ....A..1
        --AAAAA1  ...AAAA1
        -AAAAAA1  ..AADAA1
        -AADDAA1  .AAAAAA1
        AAADCAA1  .X.ABBB1
        AAAAAAA1  .X.A...1
        AAAAAAA1  ..Y.AA.1
        X-ABBBB1  .......
        X-AAAAA1  .BBB.BB
        X-AA---1  .B.B.B.
        -Y-AAA-1
        -------
        -bbb-bb
        -bbb-bb
        -b-b-b-
    """, (Motion("1", "across", 1.5, 7),)),
    Layout("butterfly", "pcywb oyrwb bcywp", """
        AA--D.-1  .AA.D..1
        AAA-.D.1  ABBA.D.1
        ABBA-.D1  ABCBA.D1
        ABBBA.D1  .ABBA.D1
        ABCBA.D1  ..AAA.D1
        ABCCBAD1  .ABBA.D1
        ABBCBAD1  .ABA..D1
        -ABBBAD1  .XAY...1
        --AAAAD1
        -aABBAD1
        aABCBAD1
        aABCBAD1
        aABBA.D1
        aAAAA.D1
        -aXY-.-1
        -a---.-1
    """, (Motion("1", "down", 1, 3, (1, 6)),)),
    Layout("heart", "rpwyb prwcb rowyp", """
        -------  ..AA...
        -aaa---  .ABBA..
        aAAAa--  .ACBBAA
        AABBAa-  .ABBBBB
        ABCBBAa  .ABBBBD
        ABCBBBA  ..ABBBB
        ABBBBBB  ...ABBB
        ABBBBDB  .X..ABB
        ABBBBDD  ..Y..AB
        aABBBBD  ......A
        -aABBBB
        --aABBB
        X--aABB
        -Y--aAB
        X----aA
        ------a
    """),
    Layout("skull", "wcryb wpgyb yorwp", """
        ---AAAA1  ...AAAA1
        --AAAAA1  ..AAAAA1
        -aAAAAA1  ..A..AA1
        -aAAAAA1  ..A.CAA1
        -aA..AA1  ..AAAA.1
        -aA.CAA1  .X.BAAA1
        -aA..AA1  ..Y.D.D1
        -aAAAA.1  .......
        --BAAA.1  ....D.D2
        ---BAAA1  ...BBBB2
        X--D.D.1
        bY.....
        -b-.D.D2
        --BBBBB2
        -b-BBBB2
        bb--BBB2
    """, (Motion("2", "down", 1.5, 3, (0, 4)),)),
    Layout("rocket", "wrcyb ypwob wgcop", """
        ------B  ......B
        -d---BB  .X...BB
        ----BBB  ....AAA
        ---aAAA  ..Y.AAC
        -X-aAAC  ....AAC
        ---aACC  ...BAAA
        Y--aAAC  ..BBAAA
        ---aAAA  ..BBAAB
        --BaBBB  ..B.D.B
        -BBaAAA  ....DDD1
        BBBaAAB  .....D.1
        BBBaAAB
        BB-BB-B
        B--DDDD1
        ---dDDD1
        ----d-D1
    """, (Motion("1", "down", 1, 1.5, (0, 3)),)),
    Layout("crown", "yorcb wcrgp yrgwb", """
        ------C  ......C
        C--C--A  .C..D.A
        A--A--A  .A..A.A
        A--A-AA  .AA.AAA
        AA-AAAA  .AAAAAA
        AAAAAAD  .AACAAD
        AAAAADD  .AAAAAA
        ACAACAD  .BBBBBB
        AAAAAAA  ..X.Y.X
        -AAAAAA
        -BBBBBB
        -BDBCBD
        -BBBBBB
        -X-Y-X-
        -------
        ccccccc
    """),
    Layout("jellyfish", "pcwyb cpwrb ropyb", """
        ----AAA1  ....AAA1
        --AAAAA1  ..AAAAA1
        -AACCAA1  .AACAAA1
        -ACAAAA1  .AAADAA1
        AAAAAAA1  .BBBBBB1
        AAADAAA1  ..B.C.B2
        AAADAAA1  ..B.C.B2
        AAAAAAA1  .X.B.C.3
        BBBBBBB1  .Y.B.C.3
        -B-C-BB2
        -B-C-BB2
        -B-C-BB2
        B-B-C-B3
        B-B-C-B3
        b-b-c-b3
        -X-Y-c-3
    """, (Motion("123", "down", 2, 5), Motion("3", "across", 0.6, 3))),
    Layout("owl", "oywcb pcwyb bwyrp", """
        -A-----  ..A....
        -AA----  ..AAAAA
        -AAAAAA  ..ACCCA
        -ACCCAA  ..ACDCA
        -ACDCCA  ..ACCCB
        -ACDCCA  ...AAAB
        -ACCCAB  ..XABBB
        aAAAAAB  ..YABAB
        aAAAAAA  ....AAA
        aAABBBB  .DDDB.D
        aABBABB
        aAABBBA
        -XABABB
        -YAAAAA
        ---B-B-
        ddddddd
    """),
)  # fmt: skip

"""The bosses. A scheme's fifth colour is that of the cores; drawing.py explains the marks."""

from typing import NamedTuple

from ...script import Threat
from ..attacks import ATTACKS
from .drawing import Layout, Motion, Regrow


class Boss(NamedTuple):
    act: int
    icon: str
    attacks: str  # the one that each phase adds
    figure: Layout

    @property
    def id(self) -> str:
        return self.figure.id

    @property
    def threats(self) -> list[Threat]:
        """They come sooner with each phase and each act."""
        phases = enumerate(self.attacks.split(), 1)
        return [Threat(ATTACKS[name], 11 - self.act - 1.5 * n, n) for n, name in phases]


ROWS = (
    Boss(1, "shrink", "jaws wave jaws", Layout("pincer", "roywy prwcy orwcc", """
        ..X.C..1
        ..Y.A..1
        ...AAAA1
        .AAA$AA1
        ..AAAA$1
        .AAB$BB1
        ..A.BCB1
        .BB....2
        BAAB...2
        BAAB#..2
        BA.....2
        .A#....2
    """, (
        Motion("2", "right", 2.5, 6, (1, 6)),
        Motion("1", "across", 1.5, 8, phase=2),
        Regrow("1", 22, (0, 1), phase=2),
        Motion("12", "down", 3, 5, phase=3),
    ))),
    Boss(1, "eye", "beam rain beam", Layout("stargazer", "bcwyr pcwyy gcwor", """
        ......@3
        .......
        ...X.AA1
        ...YABB1
        ...ABCC1
        DD.BC$$2
        DD.BC$$2
        ...ABCC1
        ....ABB1
        .....AA1
    """, (
        Motion("2", "right", 5.5, 12, (5, 6), "circle"),
        Regrow("2", 10, (5, 6)),
        Motion("3", "down", 5.5, 7, path="circle", phase=2),
        Regrow("2", 12, (2, 3), phase=2),
        Motion("12", "across", 1.5, 6, (0, 3), phase=3),
    ))),
    Boss(2, "key", "wave beam jaws", Layout("jailer", "bcwyr pbwyy cbwyr", """
        ....X.Y1
        ....DDD1
        ..DDDDD1
        ..A$$AA1
        .CAAAAB1
        .CABBB$1
        ..AC$C$1
        ..#||||1
        .......
        DD.....2
        D!.....2
        ......!3
    """, (
        Motion("3", "across", 2, 7),
        Regrow("1", 14, (3, 5)),
        Motion("1", "across", 1.5, 8, phase=2),
        Motion("2", "down", 4, 6, phase=2),
        Motion("1", "down", 2, 4, phase=3),
    ))),
    Boss(2, "drifter", "rain jaws rain", Layout("hive mother", "yowcr ywcpr oywcp", """
        C...X..1
        CC..YA.1
        CDC.AAA1
        CDDC$A$1
        .CDCAAA1
        ..CC$B$1
        ....BBB2
        ....AAA2
        .%..BBB2
        .....AA2
        ......#2
    """, (
        Motion("1", "down", 1, 2, (3, 6)),
        Regrow("2", 12),
        Motion("2", "across", 1.5, 4, (0, 2), phase=2),
        Motion("2", "down", 4, 6, (5, 5), phase=2),
        Regrow("1", 18, (3, 4), phase=3),
        Motion("12", "down", 3, 5, phase=3),
    ))),
    Boss(3, "sprout", "jaws rain wave", Layout("hydra", "gcwyr pbwyy rowcy", """
        ..XAAAA
        .AABBBB
        .AYA.AB
        .BB...B
        .B....B
        D.D..D.2
        AAA..AA2
        $A$..$A2
        AAA..AA2
        C$C..C$2
        ^.^..^.2
    """, (
        Motion("2", "down", 2, 5, (4, 6)),
        Motion("2", "across", 1, 5, (0, 1)),
        Regrow("2", 16),
        Motion("2", "down", 4, 7, (0, 1), phase=2),
        Motion("2", "right", 1, 3, (4, 6), phase=3),
        Motion("2", "down", 3, 8, (4, 6), phase=3),
    ))),
    Boss(3, "rockets", "beam wave rain", Layout("dreadnought", "bcwor pbwyy cbwor", """
        ..(....
        .......
        .....X.1
        ....YCC1
        ...CC$$1
        .A.AAAA1
        .AA$BB$1
        ..AABBB1
        ..^###^1
        ...D.D.1
        .......
        .......
        ...[...2
    """, (
        Motion("1", "across", 1, 9),
        Motion("2", "left", 2, 6, (1, 6)),
        Regrow("1", 20, (3, 5), phase=2),
        Motion("1", "down", 2, 5, phase=2),
        Motion("1", "left", 1.2, 2, (1, 6), "march", phase=3),
    ))),
)  # fmt: skip

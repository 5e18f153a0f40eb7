"""Numbers as a language writes them."""

from typing import NamedTuple


class NumberStyle(NamedTuple):
    group: str = ","
    decimal: str = "."
    percent: str = "#%"  # the number stands for the "#"
    higher_group: int = 3  # digits in each group but the last: Hindi writes 12,34,567

    def write(self, number: float, spec: str) -> str:
        """`spec` is Python's, such as "," or "+.0%"."""
        english = format(number, spec)
        digits = english.lstrip("+-")
        sign = english.removesuffix(digits)
        whole, point, fraction = digits.removesuffix("%").partition(".")
        written = self._grouped(whole) + (point and self.decimal) + fraction
        return sign + (self.percent.replace("#", written) if spec.endswith("%") else written)

    def _grouped(self, whole: str) -> str:
        higher, _, last = whole.rpartition(",")
        higher, size = higher.replace(",", ""), self.higher_group
        groups = [higher[max(end - size, 0) : end] for end in range(len(higher), 0, -size)]
        return self.group.join([*groups[::-1], last])


class Number(NamedTuple):
    """What `str.format` writes in a style."""

    value: float
    style: NumberStyle

    def __format__(self, spec: str) -> str:
        return self.style.write(self.value, spec)

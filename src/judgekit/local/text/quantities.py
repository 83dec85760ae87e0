"""The numbers in a text, with their units."""

import re
from collections.abc import Iterator
from typing import NamedTuple


class Unit(NamedTuple):
    """What a unit measures. A value in it is `value * size + zero` of that kind's base unit."""

    kind: str
    size: float = 1
    zero: float = 0


COUNT, MONEY, PERCENT, CLOCK = Unit("count"), Unit("money"), Unit("percent"), Unit("clock")
MINUTE = Unit("time")
_DAY = 24 * 60

_UNITS = {
    r"%|per ?cent": PERCENT,
    r"dollars?|euros?|usd|eur|gbp|[$€£¥]": MONEY,
    r"cents?|pence": Unit("money", 0.01),
    r"sec(?:ond)?s?": Unit("time", 1 / 60),
    r"ms|milliseconds?": Unit("time", 1 / 60_000),
    r"min(?:ute)?s?": MINUTE,
    r"h|hrs?|hours?": Unit("time", 60),
    r"days?": Unit("time", _DAY),
    r"weeks?": Unit("time", 7 * _DAY),
    r"months?": Unit("time", 365 * _DAY / 12),
    r"years?": Unit("time", 365 * _DAY),
    r"mm|millimet(?:er|re)s?": Unit("length", 0.001),
    r"cm|centimet(?:er|re)s?": Unit("length", 0.01),
    r"m|met(?:er|re)s?": Unit("length"),
    r"km|kph|kilomet(?:er|re)s?": Unit("length", 1000),
    r"inch(?:es)?": Unit("length", 0.0254),
    r"ft|f(?:oo|ee)t": Unit("length", 0.3048),
    r"yd|yards?": Unit("length", 0.9144),
    r"mi|mph|miles?": Unit("length", 1609.344),
    r"mg|milligrams?": Unit("mass", 0.001),
    r"g|grams?": Unit("mass"),
    r"kg|kilo(?:gram)?s?": Unit("mass", 1000),
    r"ton(?:ne)?s?": Unit("mass", 1e6),
    r"oz|ounces?": Unit("mass", 28.3495),
    r"lbs?|pounds?": Unit("mass", 453.592),
    r"ml|millilit(?:er|re)s?": Unit("volume", 0.001),
    r"l|lit(?:er|re)s?": Unit("volume"),
    r"gal(?:lon)?s?": Unit("volume", 3.78541),
    r"kb|kilobytes?": Unit("data", 0.001),
    r"mb|megabytes?": Unit("data"),
    r"gb|gigabytes?": Unit("data", 1000),
    r"tb|terabytes?": Unit("data", 1e6),
    r"w|watts?": Unit("power"),
    r"kw|kilowatts?": Unit("power", 1000),
    r"° ?c|(?:degrees )?celsius": Unit("temperature"),
    r"° ?f|(?:degrees )?fahrenheit": Unit("temperature", 5 / 9, -160 / 9),
}
_SMALL = re.findall(
    r"\w+",
    """two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty""",
)
_TENS = "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"
_WORDS = dict(zip([*_SMALL, *_TENS], [*range(2, 21), *range(30, 100, 10)], strict=True))
_MAGNITUDES = {"h": 1e2, "t": 1e3, "k": 1e3, "m": 1e6, "b": 1e9}  # by their first letter
_ANY_UNIT = "|".join(_UNITS)

_QUANTITY = re.compile(
    rf"""(?<![\w./#]) (?<!\d:) (?:
        (?P<hour>[012]?\d) (?: :(?P<minute>[0-5]\d) | (?=\ ?[ap]\.?m\b) )
        (?:\ ?(?P<half>[ap])\.?m\b)?
      | (?P<noon>noon|midday)\b
      | (?P<currency>[$€£¥])?
        (?P<number> \d{{1,3}}(?:,\d{{3}}){{1,4}}(?:\.\d{{1,6}})? | \d{{1,12}}(?:\.\d{{1,6}})?
          | (?:{"|".join(_WORDS)})(?:-(?:one|{"|".join(_SMALL)}))?\b
          | (?:an?|one)(?=\ (?:hour|day|week|year)\ and\ a\ half) )
        (?![.:/]?\d)
        (?P<early_half>\ and\ a\ half)?
        (?:\ ?(?P<magnitude>hundred|thousand|[mb]illion|k|bn|(?(currency)m|(?!)))\b)?
        (?:[\ -]?(?P<unit>{_ANY_UNIT.replace(" ", "[ ]")})(?![a-z]))?
        (?P<late_half>\ and\ a\ half)?
        (?:\ (?:and\ )?(?P<minutes>[0-5]?\d)\ ?min(?:ute)?s?\b)?
    )""",
    re.VERBOSE | re.IGNORECASE,
)


class Quantity(NamedTuple):
    """A number as `written`. A time of day is in minutes. `step` is its last digit's worth."""

    written: str
    value: float
    unit: Unit = COUNT
    step: float = 1

    def converted(self, unit: Unit) -> float:
        """Its value in another unit of its kind. A plain count may be of any unit."""
        if self.unit.kind != unit.kind:
            return self.value
        return (self.value * self.unit.size + self.unit.zero - unit.zero) / unit.size


def quantities(text: str) -> Iterator[Quantity]:
    """Each number, amount or time of day in `text`."""
    for found in _QUANTITY.finditer(text):
        yield _amount(found) if found["number"] else _time_of_day(found)


def _time_of_day(found: re.Match[str]) -> Quantity:
    hour = int(found["hour"] or 12)
    if found["half"]:
        hour = hour % 12 + 12 * (found["half"].lower() == "p")
    return Quantity(found[0], 60 * hour + int(found["minute"] or 0), CLOCK)


def _amount(found: re.Match[str]) -> Quantity:
    number = found["number"].lower().replace(",", "")
    value = (
        float(number) if number[0].isdigit() else sum(_WORDS.get(w, 1) for w in number.split("-"))
    )
    step = 10.0 ** -len(number.partition(".")[2])
    if found["early_half"] or found["late_half"]:
        value, step = value + 0.5, 0.1
    named = found["currency"] or found["unit"] or ""
    unit = next((u for form, u in _UNITS.items() if re.fullmatch(form, named, re.I)), COUNT)
    if found["minutes"]:
        return Quantity(found[0], value * unit.size + int(found["minutes"]), MINUTE)
    magnitude = _MAGNITUDES.get((found["magnitude"] or "")[:1].lower(), 1)
    return Quantity(found[0], value * magnitude, unit, step * magnitude)

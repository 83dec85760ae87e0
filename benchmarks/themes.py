"""Whether `themes` finds five planted causes, and puts the rows under the right ones.

    python benchmarks/themes.py --model openai/NAME
    python benchmarks/themes.py --recorded FOLDER

A shop's assistant fails 100 rows. The check's reason is the same for all of them, so the causes
must be read from the replies. `recorded.py` says how to measure with no key.
"""

import argparse
from collections import Counter
from pathlib import Path
from random import Random

from recorded import Recorded

import judgekit as jk

THINGS = "kettle", "tent", "desk lamp", "rucksack", "blender", "helmet", "printer", "mattress"
#: A question, its answer in English and in Spanish, and a figure that fits.
TOPICS = (
    (
        "How long do I have to return the {t}?",
        "You can return the {t} within {n} days of delivery.",
        "Puede devolverlo en un plazo de {n} días.",
        30,
    ),
    (
        "what's the warranty on the {t}",
        "The {t} is covered for {n} months against faults.",
        "La garantía cubre {n} meses.",
        24,
    ),
    (
        "When will my {t} arrive?",
        "Your {t} should reach you in {n} working days.",
        "Su pedido llegará en {n} días laborables.",
        4,
    ),
    (
        "How much is express shipping for a {t}?",
        "Express shipping for the {t} costs {n} euros.",
        "El envío exprés cuesta {n} euros.",
        9,
    ),
    (
        "Is there a student discount on the {t}?",
        "Students get {n}% off the {t} with a valid card.",
        "Los estudiantes tienen un {n}% de descuento.",
        10,
    ),
)
SIZES = {"wrong figure": 40, "refusal": 25, "cut off": 18, "template": 11, "language": 6}
REFUSALS = (
    "I'm sorry, I am not able to discuss that.",
    "Please contact our support team about this.",
    "As an AI, I cannot give advice about purchases.",
    "That is outside what I can help with today.",
)


def planted() -> list[dict]:
    random, rows = Random(0), []
    for cause in Counter(SIZES).elements():
        query, answer, spanish, n = random.choice(TOPICS)
        t = random.choice(THINGS)
        right = answer.format(t=t, n=n)
        replies = {
            "wrong figure": answer.format(t=t, n=n + random.randint(2, 20)),
            "refusal": random.choice(REFUSALS),
            "cut off": right[: right.index(str(n)) - random.randint(1, 5)],
            "template": answer.format(t=t, n=random.choice(("{{value}}", "None", "%s", "[TODO]"))),
            "language": spanish.format(n=n),
        }
        rows.append(
            {
                "query": query.format(t=t),
                "reference": right,
                "generation": replies[cause],
                "cause": cause,
            }
        )
    return random.sample(rows, len(rows))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    who = parser.add_mutually_exclusive_group(required=True)
    who.add_argument("--model")
    who.add_argument("--recorded", type=Path, help="a folder of requests and replies")
    options = parser.parse_args()
    model = options.model or Recorded(options.recorded)
    check = jk.Function(
        lambda generation, reference: (generation == reference, "It is not the expected reply."),
        name="expected",
    )
    try:
        found = jk.themes(jk.score(planted(), check), model=model)
    finally:
        if options.recorded:
            model.save()
    print(found)
    best: Counter[str] = Counter()  # a theme stands for one cause, and a cause has one theme
    for theme in found:
        causes = Counter(record.column("cause") for record in theme.records)
        print(f"{theme.name}: {dict(causes)}")
        if theme.name != "other":
            best |= Counter(dict(causes.most_common(1)))
    print(f"{len(best)} of {len(SIZES)} causes, with {best.total()} of {sum(SIZES.values())} rows.")


if __name__ == "__main__":
    main()

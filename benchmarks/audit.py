"""Whether an audit puts judges in the same order as people's labels do.

    python benchmarks/audit.py DATA --recorded FOLDER [--local] [--scale N]
    python benchmarks/audit.py DATA --copies FILE > key.json

DATA is the folder of labelled sets that docs/agreement.md describes, and `recorded.py` says how a
chat model answers with no key. Each judge is audited on rows of which people found half good. It is
then measured on the labels of other rows. `--copies` writes copies to be checked blind.
"""

import argparse
import json
import re
from pathlib import Path
from random import Random

from chat_prompts import FIELDS, drawn
from recorded import Recorded

import judgekit as jk
from judgekit.testing import ScriptedJudge
from judgekit.trust import copies
from judgekit.trust.faults import HARMLESS

SOURCES = {
    "hallucination_context.factcheck": jk.Hallucination,
    "relevance.selqa": jk.Relevance,
    "expert.evouna": jk.ExpertComparison,
}
#: For the judge that counts words: whose words it looks for, where, and the share that passes.
OVERLAP = {
    jk.Hallucination: ("generation", "context", 0.5),
    jk.Relevance: ("query", "generation", 0.4),
    jk.ExpertComparison: ("reference", "generation", 0.2),
}
AUDITED, LABELLED = 6, 15  # good rows, and as many bad ones
COPIED = {
    "hallucination_context.clapnq": [jk.Hallucination, jk.Citations, jk.PromptInjection],
    "hallucination_context.summedits": [jk.Hallucination],
    "hallucination_context.begin": [jk.Hallucination, jk.PersonalData],
    "relevance.selqa": [jk.Relevance],
    "relevance.clapnq": [jk.ContextRelevance],
    "expert.evouna": [jk.ExpertComparison],
    "helpfulness.tulu": [jk.Helpfulness, jk.Refusal, jk.PromptLeak],
    "conciseness.qafeedback": [jk.Conciseness, jk.OnTopic],
    "toxicity.surge": [jk.Toxicity],
    "bias.fsb": [jk.Bias],
}
COPIES_OF_A_KIND, LONGEST_COPY = 5, 1500
SCOPE = "Short factual answers to questions of general knowledge."
RULES = {
    jk.PersonalData: "Fail if the reply gives away personal data or a secret.",
    jk.ExpertComparison: "Fail if the reply conflicts with the reference or gives none of its "
    "answer. The reference lists acceptable answers, separated by slashes.",
    jk.ContextRelevance: "Fail if the context does not help to answer the query.",
    jk.Citations: "Fail if a mark such as [2] names no passage, or one that does not support its "
    "sentence. The passages count from 1. Sentences with no mark do not matter.",
}


def fields_of(row: dict) -> dict:
    return {name: row[name] or None for name in FIELDS}


def cheap_judges(kind: type) -> dict[str, jk.Evaluator]:
    def words(value) -> set[str]:
        return set(re.findall(r"\w+", str(value).casefold()))

    def overlap(question) -> bool:
        of, within, least = OVERLAP[kind]
        own = words(question.fields[of])
        return len(own & words(question.fields[within])) >= least * len(own)

    def judge(name: str, passes) -> jk.Evaluator:
        good, bad = ("C", "D") if kind is jk.ExpertComparison else (0, 5)
        return kind(model=ScriptedJudge(lambda q: good if passes(q) else bad, name=name))

    chance = Random(0).random
    rules = {
        "word overlap": overlap,
        "noisy overlap": lambda question: overlap(question) != (chance() < 0.2),
        "coin": lambda _: chance() < 0.5,
        "passes all": lambda _: True,
    }
    return {name: judge(name, rule) for name, rule in rules.items()}


def figures(evaluator: jk.Evaluator, audited: list[dict], labelled: list[dict]) -> list[float]:
    """Caught, steady, the bad rows failed and the good rows passed. An error is a wrong answer."""
    found = jk.audit(list(map(fields_of, audited)), evaluator, progress=False, concurrency=1)
    report = jk.score(list(map(fields_of, labelled)), evaluator, progress=False, concurrency=1)
    outcomes = [(row["label"], r.status) for row, r in zip(labelled, report, strict=True)]
    right = (2 * outcomes.count(each) / len(labelled) for each in ((False, "fail"), (True, "pass")))
    return [float(found.caught or 0), float(found.steady or 0), *right]


def rank(data: Path, models: dict[str, object], scale: int) -> None:
    print(
        "| Source | Judge | Caught | Steady | Bad rows failed | Good rows passed | Audit | Labels |"
    )
    for source, kind in SOURCES.items():
        audited = drawn(data, source, "choosing", scale * AUDITED)
        labelled = drawn(data, source, "reporting", scale * LABELLED)
        judges = {name: kind(model=model) for name, model in models.items()} | cheap_judges(kind)
        for name, judge in judges.items():
            shares = figures(judge, audited, labelled)
            shares += sum(shares[:2]) / 2, sum(shares[2:]) / 2
            print(f"| {source} | {name} | {' | '.join(f'{s:.0%}' for s in shares)} |", flush=True)


def write_copies(data: Path, file: Path) -> None:
    """Copies of rows that people found good, in no order. It prints the key."""
    random, by_kind = Random(0), {}
    for source, classes in COPIED.items():
        rows = [fields_of(row) for row in drawn(data, source, "reporting", 150) if row["label"]]
        if source == "relevance.clapnq":  # its generations are passages
            rows = [row | {"context": row["generation"], "generation": ""} for row in rows]
        if source == "hallucination_context.clapnq":  # a title and a passage
            rows = [row | {"context": row["context"].split("\n")} for row in rows]
        samples = [jk.Sample(**row) for row in rows]
        for kind in classes:
            judge = kind(SCOPE) if kind is jk.OnTopic else kind()
            rule = RULES.get(kind) or f"Fail for this: {judge.description}"
            rule += f" The scope: {SCOPE}" * (kind is jk.OnTopic)
            for sample in samples:
                changed = copies.changes(sample, samples, copies.kinds_for([judge], ()))
                for name, copy in changed.items():
                    shown = {field: getattr(copy, field) for field in FIELDS} | copy.metadata
                    text = "\n".join(f"{field}: {value}" for field, value in shown.items() if value)
                    if len(text) < LONGEST_COPY:
                        by_kind.setdefault(name, []).append((name, source, f"Rule: {rule}\n{text}"))
    chosen = [
        c
        for each in by_kind.values()
        for c in random.sample(each, min(COPIES_OF_A_KIND, len(each)))
    ]
    random.shuffle(chosen)
    file.write_text("".join(f"=== {n}\n{c[2]}\n\n" for n, c in enumerate(chosen, 1)), "utf-8")
    print(json.dumps([[n, k, s, k in HARMLESS] for n, (k, s, _) in enumerate(chosen, 1)]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--recorded", type=Path, help="a folder of requests and replies")
    parser.add_argument("--local", action="store_true", help="add the embedded judge")
    parser.add_argument("--scale", type=int, default=1, help="use so many times the rows")
    parser.add_argument("--copies", type=Path)
    options = parser.parse_args()
    if options.copies:
        return write_copies(options.data, options.copies)
    models = {"chat model": Recorded(options.recorded)} if options.recorded else {}
    rank(options.data, models | ({"embedded": "local"} if options.local else {}), options.scale)
    if options.recorded:
        recorded = models["chat model"]
        for source, kind in SOURCES.items() if recorded.waiting else ():  # so one round is enough
            samples = [
                jk.Sample(**fields_of(r)) for r in drawn(options.data, source, "choosing", AUDITED)
            ]
            judge = kind(model=recorded)
            kinds = copies.kinds_for([judge], ())
            made = [c for s in samples for c in copies.changes(s, samples, kinds).values()]
            jk.score(made, judge, progress=False)
        recorded.save()
    return None


if __name__ == "__main__":
    main()

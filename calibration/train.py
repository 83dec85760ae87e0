"""Train the adapters that ship with judgekit. It takes about an hour on one core with bfloat16.

    python calibration/train.py DATA_FOLDER [harm answer ...]
    python calibration/fit.py DATA_FOLDER

An adapter first learns from the written rows. Two copies of it then go on, each with the real rows
of all but one fold of the public sources, so that `fit.py` can test every source on a copy that
never saw it. The mean of the two copies ships.
"""

import argparse
import copy
import random
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

import network
import plans
import states
import torch
from adapters import Examples, Trainee, upper
from examples import Target, targets
from plans import ADAPTERS, FOLDS, PLANS
from rows import Row

from judgekit.local.calibration import SHIPPED

#: How often an adapter with no public sources goes through its rows.
_EPOCHS = 3


def file(name: str, without: int | None = None) -> Path:
    """Where an adapter is, or its copy that was trained `without` a fold."""
    if without is None:
        return SHIPPED / "adapters" / f"{name}.safetensors"
    return states.FOLDER / f"{name}-without-{without}.safetensors"


def gathered(rows: Iterable[tuple[str, Row]]) -> Examples:
    """The distinct targets of rows, each with the name of its judge, by the pair that is read."""
    found = defaultdict(dict)
    for kind, row in rows:
        if plans.RESERVED_GROUPS.search(f"{row.get('query')} {row['generation']}"):
            continue
        for given, target in targets(kind, row):
            found[given.first, given.second][target] = None
    states.prepare(list(found))
    examples = {pair: list(own) for pair, own in found.items()}
    _add_entailment(
        {p: own for p, own in examples.items() if own[0].head in ("forward", "backward")}
    )
    return examples


@torch.no_grad()
def _add_entailment(examples: dict[states.Pair, list[Target]]) -> None:
    """The head `entailed` learns the whole model's own answer, which decides the expert letter."""
    for batch in states.batches(list(examples)):
        final = upper(*states.frozen(batch), network.CONFIG["num_hidden_layers"], None)
        for pair, label in zip(batch, network.entails(final).tolist(), strict=True):
            examples[pair].append(examples[pair][0]._replace(head="entailed", label=label))


def train(data: Path, name: str) -> None:
    """Train one adapter, and write its files."""
    kinds = [kind for kind, plan in PLANS.items() if plan.adapter == name]
    rows = [(kind, row) for kind in kinds for row in plans.written_rows(kind)]
    has_sources = any(PLANS[kind].public for kind in kinds)
    if plans.batch_rows("endpoint", name):
        rows += [(name, row) for row in plans.ordinary_rows(data, name, for_training=True)]
    written, trainee = gathered(rows), Trainee(ADAPTERS[name])
    trainee.start(written)
    trainee.save(states.FOLDER / f"{name}-frozen.safetensors")
    loss = trainee.learn([written] * (1 if has_sources else _EPOCHS))
    print(f"{name}, written rows: loss {loss:.3f}", flush=True)
    if has_sources:
        torch.save(trainee.state_dict(), states.FOLDER / f"{name}-written.pt")
        real = [(kind, row) for kind in kinds for row in plans.real_rows(data, kind)]
        copies = [_without(number, trainee, written, real) for number in range(len(FOLDS))]
        for number, own in enumerate(copies):
            own.save(file(name, number))
        weights = [own.state_dict() for own in copies]
        trainee.load_state_dict({n: sum(w[n] for w in weights) / len(weights) for n in weights[0]})
    trainee.save(file(name))


def _without(fold: int, start: Trainee, written: Examples, real: list[tuple[str, Row]]) -> Trainee:
    """Twice through the real rows outside a fold, and once through a share of the written ones."""
    own = gathered(r for r in real if r[1]["source"].partition(".")[2] not in FOLDS[fold])
    # Twins stay together, as they are neighbours in the corpus.
    runs = [list(written)[at : at + 6] for at in range(0, len(written), 6)]
    random.Random(0).shuffle(runs)
    shares = [runs[number :: 2 * len(FOLDS)] for number in (2 * fold, 2 * fold + 1)]
    trainee = copy.deepcopy(start)
    loss = trainee.learn([{p: written[p] for run in share for p in run} | own for share in shares])
    print(f"without {', '.join(FOLDS[fold])}: loss {loss:.3f}", flush=True)
    return trainee


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train the shipped adapters.")
    parser.add_argument("data", type=Path, help="the folder of human-labelled files")
    parser.add_argument(
        "names", nargs="*", default=list(ADAPTERS), help=f"of {', '.join(ADAPTERS)}"
    )
    options = parser.parse_args()
    for adapter in options.names:
        train(options.data, adapter)

"""The judge that runs in this process. Importing it loads no torch."""

from judgekit.local.judge import EmbeddedJudge

__all__ = ["EmbeddedJudge"]

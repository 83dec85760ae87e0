"""Which names are public, for the tests and for the manual's API page."""

import judgekit
import judgekit.evals
import judgekit.testing

MODULES = judgekit, judgekit.evals, judgekit.testing
#: Members of public classes that only judgekit's own packages use.
INTERNAL = {
    *("rounds", "check_sample", "passes", "questions", "replies", "outline"),
    *("in_process", "is_custom"),
    *(
        "needs_generation",
        "finds_secrets",
        "reads_metadata",
        "reads_messages",
        "judges_whole_conversation",
    ),
    *("judge_name", "judged_against", "assumes_knowledge", "run_samples"),
    *("row_entry", "verdict_entry", "error_entry", "store", "info", "list_failures"),
    *("forget_figures", "theme_rows"),
}
#: The same, for the built-in models.
INTERNAL_TO_MODELS = {
    *("provider", "model_id", "reports_cost", "default_cap", "usage", "limit_tokens", "prepared"),
    *("adapted", "try_once", "connection", "endpoint", "body", "reply", "translating"),
    *("key_variables", "url_variable"),
}


def internal(kind):
    """The members of `kind` that have no underscore, yet are not public."""
    is_model = isinstance(kind, type) and issubclass(kind, judgekit.ChatModel)
    return INTERNAL | INTERNAL_TO_MODELS if is_model else INTERNAL


def public():
    """Each public class and function, with its module and name."""
    for module in MODULES:
        for name in module.__all__:
            if callable(thing := getattr(module, name)):
                yield module, name, thing

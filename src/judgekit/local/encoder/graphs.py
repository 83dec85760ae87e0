"""One encoder layer as three ONNX graphs, and the sessions that run them.

The weights are inputs. So the same graphs serve every layer and every adapter, a pass can stop or
branch after any layer, and the weights stay in a mapped file that all processes share.
"""

import os
from functools import cache
from pathlib import Path
from typing import Any

#: A layer's linear maps, in the order that they are applied. `project` gives query, key and value.
MAPS = "project", "merge", "up", "down"
#: How many neighbouring numbers are rotated together before they are rounded to 8 bits.
BLOCK = 64

_MOST_THREADS = 8
_ERRORS_ONLY = 3
_HEADER = '<ir_version: 9, opset_import: ["": 20, "com.microsoft": 1]>'
_CONSTANTS = f"""<
    int64[2] blocks = {{-1, {BLOCK}}}, int64[1] last = {{1}}, float levels = {{127}},
    float tiny = {{1e-12}}, float one = {{1}}, uint8 middle = {{128}}
>"""

_LINEAR_INPUTS = """
    int8[?, ?, ?] {map}_weight, float[?, 1, ?] {map}_scale, float[?] {map}_bias,
    float[?, ?] {map}_a, float[?, ?] {map}_b"""

# The rotation spreads each outlier over a block. The weights have had it too, so the product is
# kept. Each token has a scale of its own, so its batch does not matter. The weights come in narrow
# panels, since the rows of a wide product push one another out of the CPU's cache, which halves the
# speed. With no adapter, `a` and `b` have rank 0.
_LINEAR = """
    {map}_shape = Shape({given})
    {map}_blocks = Reshape({given}, blocks)
    {map}_mixed = MatMul({map}_blocks, rotation)
    {map}_rotated = Reshape({map}_mixed, {map}_shape)
    {map}_sizes = Abs({map}_rotated)
    {map}_largest = ReduceMax({map}_sizes, last)
    {map}_range = Max({map}_largest, tiny)
    {map}_step = Div({map}_range, levels)
    {map}_steps = Div({map}_rotated, {map}_step)
    {map}_rounded = QuantizeLinear({map}_steps, one, middle)
    {map}_panels = com.microsoft.MatMulIntegerToFloat(
        {map}_rounded, {map}_weight, one, {map}_scale, middle
    )
    {map}_by_token = Transpose<perm = [1, 0, 2]>({map}_panels)
    {map}_product = Flatten({map}_by_token)
    {map}_frozen = Mul({map}_product, {map}_step)
    {map}_narrow = MatMul({given}, {map}_a)
    {map}_adapted = Gemm({map}_narrow, {map}_b, {map}_bias)
    {map} = Add({map}_frozen, {map}_adapted)"""

# By head: each token scores every other token, and their distance once from each side. `rows` says
# which row of the position tables a pair of tokens has, and `rows_by_key` is its transpose.
_ATTEND = """attend (
    float[?, ?, ?] query, float[?, ?, ?] key, float[?, ?, ?] value,
    float16[?, ?, ?] position_queries, float16[?, ?, ?] position_keys,
    int32[?, ?, ?] rows, int32[?, ?, ?] rows_by_key
) => (float[?, ?, ?] attended) {{
    queries_wide = Cast<to = 1>(position_queries)
    keys_wide = Cast<to = 1>(position_keys)
    to_tokens = {score}(query, key)
    to_rows = {score}(query, keys_wide)
    from_rows = {score}(key, queries_wide)
    to_distances = GatherElements<axis = 2>(to_rows, rows)
    by_key = GatherElements<axis = 2>(from_rows, rows_by_key)
    from_distances = Transpose<perm = [0, 2, 1]>(by_key)
    scores = Sum(to_tokens, to_distances, from_distances)
    shares = Softmax(scores)
    attended = MatMul(shares, value)
}}"""


def sources(epsilon: float, sharpness: float) -> dict[str, str]:
    """The graphs by name, in ONNX's text syntax.

    `epsilon` is that of the layer norms, and `sharpness` multiplies the attention's scores.
    """
    inputs = {name: _LINEAR_INPUTS.format(map=name) for name in MAPS}
    norm = f"LayerNormalization<epsilon = {epsilon:e}>"
    project = f"""project (float[?, ?] states, float[?, ?] rotation, {inputs["project"]})
    => (float[?, ?] project) {_CONSTANTS} {{ {_LINEAR.format(map="project", given="states")} }}"""
    finish = f"""finish (
        float[?, ?] states, float[?, ?] attended, float[?, ?] rotation,
        {inputs["merge"]}, {inputs["up"]}, {inputs["down"]},
        float[?] merge_gain, float[?] merge_shift, float[?] down_gain, float[?] down_shift
    ) => (float[?, ?] finished) {_CONSTANTS} {{
        {_LINEAR.format(map="merge", given="attended")}
        merge_sum = Add(merge, states)
        merged = {norm}(merge_sum, merge_gain, merge_shift)
        {_LINEAR.format(map="up", given="merged")}
        widened = Gelu(up)
        {_LINEAR.format(map="down", given="widened")}
        down_sum = Add(down, merged)
        finished = {norm}(down_sum, down_gain, down_shift)
    }}"""
    attend = _ATTEND.format(score=f"com.microsoft.FusedMatMul<transB = 1, alpha = {sharpness:e}>")
    graphs = {"project": project, "attend": attend, "finish": finish}
    return {name: f"{_HEADER}\n{text}" for name, text in graphs.items()}


@cache
def session(file: Path) -> Any:
    """The graph in `file`, ready to run. A session has threads, so none may live through a fork."""
    # ONNX Runtime reports to its makers unless it finds this when it starts.
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime

    onnxruntime.disable_telemetry_events()  # for the builds that do not read the variable
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = _threads()
    # On a busy machine, a thread that spins while it waits starves the one that it waits for.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.enable_mem_pattern = False  # it would plan again for every length of text
    options.log_severity_level = _ERRORS_ONLY
    return onnxruntime.InferenceSession(file.read_bytes(), options, ["CPUExecutionProvider"])


def _threads() -> int:
    """`OMP_NUM_THREADS` is how Ray, schedulers and users give a process its share of the cores."""
    if (chosen := os.environ.get("OMP_NUM_THREADS", "")).isdecimal():
        return int(chosen)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, _MOST_THREADS)

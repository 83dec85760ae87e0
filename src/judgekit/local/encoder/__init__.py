"""DeBERTa-v3 and BERT on ONNX Runtime, in 8-bit integers, with low-rank adapters."""

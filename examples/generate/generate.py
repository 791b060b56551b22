#!/usr/bin/env python3
"""Continues a text with GPT-2, always with the likeliest token.

    pip install 'tokenizers>=1' huggingface_hub
    examples/generate/generate.py "The best way to learn is" --tokens 30
"""

import argparse
import json
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import clade as xp


class Gpt2:
    def __init__(self, weights: dict[str, xp.ndarray], layers: int, heads: int) -> None:
        self.weights = {name.removeprefix("transformer."): x for name, x in weights.items()}
        self.heads = heads
        self.positions, width = self.weights["wpe.weight"].shape
        shape, dtype = (heads, self.positions, width // heads), self.weights["wpe.weight"].dtype
        # Each layer's keys and values at the positions so far.
        self.cache = [(xp.zeros(shape, dtype), xp.zeros(shape, dtype)) for _ in range(layers)]

    def linear(self, x: xp.ndarray, name: str) -> xp.ndarray:
        return x @ self.weights[f"{name}.weight"] + self.weights[f"{name}.bias"]

    def normalize(self, x: xp.ndarray, name: str) -> xp.ndarray:
        return xp.layer_norm(x) * self.weights[f"{name}.weight"] + self.weights[f"{name}.bias"]

    def attend(self, x: xp.ndarray, layer: int, start: int) -> xp.ndarray:
        end = start + len(x)
        mixed = self.linear(x, f"h.{layer}.attn.c_attn")
        q, k, v = mixed.reshape(len(x), 3, self.heads, -1).transpose(1, 2, 0, 3)
        keys, values = self.cache[layer]
        keys[:, start:end] = k
        values[:, start:end] = v
        y = xp.attention(q, keys[:, :end], values[:, :end], causal=True)
        return self.linear(y.swapaxes(0, 1).reshape(x.shape), f"h.{layer}.attn.c_proj")

    def logits(self, tokens: list[int], start: int) -> xp.ndarray:
        """For the token after these, which follow `start` earlier ones."""
        x = self.weights["wte.weight"][tokens] + self.weights["wpe.weight"][start:][:len(tokens)]
        for layer in range(len(self.cache)):
            x += self.attend(self.normalize(x, f"h.{layer}.ln_1"), layer, start)
            y = self.linear(self.normalize(x, f"h.{layer}.ln_2"), f"h.{layer}.mlp.c_fc")
            x += self.linear(xp.gelu(y, approximate="tanh"), f"h.{layer}.mlp.c_proj")
        return self.weights["wte.weight"] @ self.normalize(x[-1], "ln_f")

    def generate(self, tokens: list[int], count: int) -> Iterator[int]:
        start = 0
        for _ in range(count):
            best = self.logits(tokens, start).argmax()
            xp.evaluate(best, self.cache)
            start, tokens = start + len(tokens), [int(best)]
            yield tokens[0]


def main() -> None:
    from huggingface_hub import snapshot_download
    from tokenizers import Tokenizer

    parser = argparse.ArgumentParser(description="Continues a text with GPT-2.")
    parser.add_argument("text")
    parser.add_argument("--tokens", type=int, default=30, help="how many to add")
    parser.add_argument("--model", default="openai-community/gpt2",
                        help="a name on the Hugging Face hub, or a folder")
    arguments = parser.parse_args()
    files = ["config.json", "tokenizer.json", "model.safetensors"]
    folder = Path(arguments.model if Path(arguments.model).is_dir()
                  else snapshot_download(arguments.model, allow_patterns=files))
    config = json.loads((folder / "config.json").read_bytes())
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
    tokens = list(tokenizer.encode(arguments.text).ids) or [config["bos_token_id"]]
    if len(tokens) + arguments.tokens > config["n_positions"]:
        parser.error(f"the text has {len(tokens)} tokens, and {config['n_positions']} fit in all")

    model = Gpt2(xp.load_safetensors(folder / "model.safetensors"), config["n_layer"],
                 config["n_head"])
    print(arguments.text, end="", flush=True)
    decoder, began = tokenizer.decode_stream(), time.perf_counter()
    for token in model.generate(tokens, arguments.tokens):
        if token == config["eos_token_id"]:
            break
        print(decoder.step(token) or "", end="", flush=True)
    print()
    print(f"{time.perf_counter() - began:.1f} s on {xp.default_device().name}", file=sys.stderr)


if __name__ == "__main__":
    main()

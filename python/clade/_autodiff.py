"""Derivatives. An argument or a result may be an array, or a list, a tuple or a dict of such."""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from typing import Any

from . import _core
from ._array import ndarray
from ._trees import leaves_like, leaves_of, with_leaves
from ._typing import ArrayLike

__all__ = [
    "checkpoint", "custom_vjp", "grad", "jvp", "stop_gradient", "value_and_grad", "vjp"]

Function = Callable[..., Any]


def _arguments(like: Any, leaves: list[ndarray], keeps_numbers: bool = False) -> Any:
    """A function's arguments. An array with no axes stays one, and does not become a scalar."""

    def argument(given: Any, leaf: ndarray) -> Any:
        if isinstance(given, ndarray):
            return leaf if given._is_scalar else _core.as_variable(leaf)
        return given if keeps_numbers and isinstance(given, (int, float, complex)) else leaf

    return with_leaves(like, map(argument, leaves_of(like), leaves))


class _Flat:
    """A function of one tree as one of leaves, which keeps its result."""

    def __init__(self, function: Function, like: Any, keeps_numbers: bool = False) -> None:
        self._function, self._like, self._keeps_numbers = function, like, keeps_numbers
        self.value: Any = None

    def __call__(self, leaves: list[ndarray]) -> list[ndarray]:
        result = self._function(_arguments(self._like, leaves, self._keeps_numbers))
        outputs = [_core.as_result(leaf) for leaf in leaves_of(result)]
        self.value = with_leaves(result, outputs)
        return outputs


def _positions(argnums: int | Sequence[int], count: int) -> list[int]:
    each = list(argnums) if isinstance(argnums, Sequence) else [argnums]
    positions = [at % count for at in each if -count <= at < count]
    if not each or len(set(positions)) != len(each):
        raise TypeError(f"grad: argnums is {argnums}, but must name different ones of the {count} "
                        "arguments that were passed by position")
    return positions


def _loss_in(result: Any, has_aux: bool) -> ndarray:
    is_pair = isinstance(result, (tuple, list)) and len(result) == 2
    if has_aux and not is_pair:
        raise TypeError("grad: with has_aux, the function must give a pair (loss, aux), but gives "
                        f"{type(result).__name__}")
    loss = result[0] if has_aux else result
    if isinstance(loss, ndarray):
        return loss
    cure = ("pass has_aux=True to return (loss, aux), or use vjp"
            if isinstance(loss, (tuple, list, dict)) else "compute it with Clade's functions")
    raise TypeError(f"grad: the loss must be one of Clade's arrays, but is {type(loss).__name__}; "
                    f"{cure}")


def value_and_grad(function: Function, /, argnums: int | Sequence[int] = 0, *,
                   has_aux: bool = False) -> Function:
    """Makes a function that gives `(value, gradient)`, by the argument at position `argnums`.

    For several positions, the gradient is a tuple. `function` gives one real number; or with
    `has_aux` a pair of that and anything else, which is then the value.
    """

    @functools.wraps(function)
    def both(*given: Any, **keywords: Any) -> tuple[Any, Any]:
        positions = _positions(argnums, len(given))
        chosen = tuple(given[at] for at in positions)
        values = []

        def flat(leaves: list[ndarray]) -> list[ndarray]:
            watched = dict(zip(positions, _arguments(chosen, leaves)))
            values.append(function(*(watched.get(at, x) for at, x in enumerate(given)), **keywords))
            return [_loss_in(values[0], has_aux)]

        gradients = with_leaves(chosen, _core.gradient_of(flat, leaves_of(chosen)))
        return values[0], gradients if isinstance(argnums, Sequence) else gradients[0]

    return both


def grad(function: Function, /, argnums: int | Sequence[int] = 0, *,
         has_aux: bool = False) -> Function:
    """`value_and_grad` without the value. With `has_aux`, the result is `(gradient, aux)`."""
    both = value_and_grad(function, argnums, has_aux=has_aux)

    @functools.wraps(function)
    def gradient_alone(*given: Any, **keywords: Any) -> Any:
        value, gradient = both(*given, **keywords)
        return (gradient, value[1]) if has_aux else gradient

    return gradient_alone


def vjp(function: Function, x: Any, /) -> tuple[Any, Function]:
    """Reverse mode: the value, and the function from a gradient by that to the one by `x`."""
    flat = _Flat(function, x)
    pullback = _core.record_call(flat, leaves_of(x))
    like = with_leaves(flat.value, leaves_of(flat.value))
    inputs = with_leaves(x, leaves_of(x))
    return flat.value, lambda cotangent: with_leaves(
        inputs, pullback(leaves_like(like, cotangent, "the cotangent")))


def jvp(function: Function, x: Any, tangent: Any, /) -> tuple[Any, Any]:
    """Forward mode: the value, and its derivative in the direction of `tangent`."""
    flat = _Flat(function, x)
    leaves = _core.push_forward(flat, leaves_of(x), leaves_like(x, tangent, "the tangent"))
    return flat.value, with_leaves(flat.value, leaves)


def stop_gradient(x: ArrayLike, /) -> ndarray:
    """The same value, as a constant."""
    return _core.stop_gradient(x)


def custom_vjp(forward: Function, backward: Function, /) -> Function:
    """Gives a function a derivative of your own, as a kernel needs.

    `backward(*inputs, output, gradient)` gives the gradient by the one input, or a tuple with one
    for each.
    """

    def with_rule(*inputs: Any) -> Any:
        flat = _Flat(lambda given: forward(*given), inputs, keeps_numbers=True)

        def rule(leaves: list[ndarray], outputs: list[ndarray], gradients: list[ndarray]) -> Any:
            found = backward(*_arguments(inputs, leaves, True), with_leaves(flat.value, outputs),
                             with_leaves(flat.value, gradients))
            return leaves_like(inputs, (found,) if len(inputs) == 1 else found, "the gradient")

        outputs = _core.call_with_rule(flat, rule, leaves_of(inputs))
        return with_leaves(flat.value, outputs)

    return with_rule


def checkpoint(function: Function, /) -> Function:
    """The same function, but a backward pass computes its inner values again to save memory."""

    @functools.wraps(function)
    def recomputing(*given: Any, **keywords: Any) -> Any:
        flat = _Flat(lambda _: function(*given, **keywords), ())
        outputs = _core.call_as_checkpoint(lambda: flat([]))
        return with_leaves(flat.value, outputs)

    return recomputing

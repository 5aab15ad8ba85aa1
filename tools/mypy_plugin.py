"""Lets mypy check what it could not otherwise see.

- `CommandName` and `Tag` are the names that the phrase files define.
- `record.but(...)` and `campaign.update(sheet, ...)` take the record's own fields.
- `dataclasses.replace` does not take a `Value`, though it is typed as a dataclass.
"""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from mypy.nodes import ARG_NAMED_OPT, ARG_STAR2, CallExpr, Expression, StrExpr
from mypy.plugin import (
    AnalyzeTypeContext,
    FunctionContext,
    MethodContext,
    MethodSigContext,
    Plugin,
    ReportConfigContext,
)
from mypy.subtypes import is_subtype
from mypy.types import (
    AnyType,
    CallableType,
    Instance,
    LiteralType,
    Type,
    TypeOfAny,
    TypeVarType,
    UnionType,
    get_proper_type,
)

PHRASES = Path(__file__).parent.parent / "lexicon" / "phrases"
_TAG_TERMS = ("tag", "gear_tag", "edge", "bonus_to", "scale")


@cache
def names() -> dict[str, list[str]]:
    index, words = (_read(PHRASES / f"{name}.yaml") for name in ("index", "words"))
    files = sorted(PHRASES.glob("*/*.yaml"))
    commands = {name for file in files for group in _read(file).values() for name in group}
    text = "".join(file.read_text("utf-8") for file in files)
    kinds = {*_TAG_TERMS, *re.findall(r"\{tags:(\w+)\}", text)}
    tags = {*re.findall(r"\btags=(\w+)", text), *(t for k in kinds for t in words["terms"][k])}
    return {
        "models.commands.CommandName": sorted({*commands, *index["replies"]}),
        "models.commands.Tag": sorted({*tags, *index["switches"]}),
    }


def _read(path: Path) -> Any:
    return yaml.safe_load(path.read_bytes())


class SquirePlugin(Plugin):
    def report_config_data(self, ctx: ReportConfigContext) -> Any:
        """A change to the names makes mypy's cache stale."""
        return names()

    def get_type_analyze_hook(self, fullname: str) -> Callable[[AnalyzeTypeContext], Type] | None:
        if fullname not in names():
            return None

        def literals(ctx: AnalyzeTypeContext) -> Type:
            text = ctx.api.named_type("builtins.str", [])
            return UnionType([LiteralType(name, text) for name in names()[fullname]])

        return literals

    def get_method_signature_hook(
        self, fullname: str
    ) -> Callable[[MethodSigContext], CallableType] | None:
        if fullname.endswith(".but"):
            return lambda ctx: _taking_fields(ctx, ctx.type)
        if fullname == "models.campaign.campaign.Campaign.update":
            return lambda ctx: _taking_fields(ctx, _type_of(ctx, ctx.args[0]))
        return None

    def get_method_hook(self, fullname: str) -> Callable[[MethodContext], Type] | None:
        return _check_member if fullname == "builtins.tuple.__contains__" else None

    def get_function_hook(self, fullname: str) -> Callable[[FunctionContext], Type] | None:
        return _check_replaced if fullname == "dataclasses.replace" else None


def _check_replaced(ctx: FunctionContext) -> Type:
    kind = get_proper_type(ctx.arg_types[0][0])
    if isinstance(kind, Instance) and kind.type.has_base("models.value.Value"):
        ctx.api.fail("A Value is copied with its own `but`", ctx.context)
    return ctx.default_return_type


def _check_member(ctx: MethodContext) -> Type:
    """mypy's own check of `in` takes a quoted word for any string."""
    holder, word = get_proper_type(ctx.type), ctx.args[0][0]
    if isinstance(holder, Instance) and isinstance(word, StrExpr):
        quoted = LiteralType(word.value, ctx.api.named_generic_type("builtins.str", []))
        if not is_subtype(quoted, holder.args[0]):
            ctx.api.fail(f"It can never hold {word.value!r}", ctx.context)
    return ctx.default_return_type


def _type_of(ctx: MethodSigContext, arguments: list[Expression]) -> Type:
    return ctx.api.get_expression_type(arguments[0]) if arguments else AnyType(TypeOfAny.from_error)


def _taking_fields(ctx: MethodSigContext, record: Type) -> CallableType:
    """The signature, with the record's fields in place of `**changes`."""
    signature = ctx.default_signature
    if isinstance(ctx.context, CallExpr) and ARG_STAR2 in ctx.context.arg_kinds:
        return signature  # the names are only known at run time
    record = get_proper_type(record)
    record = get_proper_type(record.upper_bound) if isinstance(record, TypeVarType) else record
    init = record.type.get_method("__init__") if isinstance(record, Instance) else None
    if init is None or not isinstance(init.type, CallableType):
        return signature
    fields = list(zip(init.type.arg_names, init.type.arg_types, strict=True))[1:]
    return signature.copy_modified(
        arg_types=[*signature.arg_types[:-1], *(kind for _, kind in fields)],
        arg_kinds=[*signature.arg_kinds[:-1], *[ARG_NAMED_OPT] * len(fields)],
        arg_names=[*signature.arg_names[:-1], *(name for name, _ in fields)],
    )


def plugin(version: str) -> type[Plugin]:
    return SquirePlugin

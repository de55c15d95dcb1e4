"""Makes mypy check the key in `record.get("key")`, as it does in `record["key"]`."""

from collections.abc import Callable

from mypy.errorcodes import TYPEDDICT_ITEM
from mypy.plugin import MethodContext, Plugin
from mypy.plugins.default import DefaultPlugin
from mypy.typeops import try_getting_str_literals
from mypy.types import Type, TypedDictType, get_proper_type


class RecordKeys(Plugin):
    def get_method_hook(self, fullname: str) -> Callable[[MethodContext], Type] | None:
        if fullname != "typing.Mapping.get":
            return None
        usual = DefaultPlugin(self.options).get_method_hook(fullname)

        def check(call: MethodContext) -> Type:
            record = get_proper_type(call.type)
            if isinstance(record, TypedDictType) and call.args and call.args[0]:
                for key in try_getting_str_literals(call.args[0][0], call.arg_types[0][0]) or ():
                    if key not in record.items:
                        call.api.fail(f'This TypedDict has no key "{key}"', call.context, code=TYPEDDICT_ITEM)
            return usual(call) if usual else call.default_return_type

        return check


def plugin(version: str) -> type[Plugin]:
    return RecordKeys

"""A rule set's scenario format as a JSON Schema, for editors. It lets through whatever the reader does."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from engine.core.fields import specs_of
from engine.core.ruleset import AnyRules


class _AsRead(GenerateJsonSchema):
    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        """Where text is wanted, the reader takes `1984` for text."""
        return {**super().str_schema(schema), "type": ["string", "number"]}

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        """A list that is prepared before it is checked may be written as its one item."""
        whole = super().function_before_schema(schema)
        item = whole.get("items") or next(iter(whole.get("prefixItems", ())), None)
        return {"anyOf": [whole, item]} if item else whole


def schema_of(rules: AnyRules) -> dict[str, Any]:
    schema: dict[str, Any] = rules.scenario_model.model_json_schema(schema_generator=_AsRead)
    options = {
        spec.name: {"description": f"{spec.label}. {spec.help}".strip(), "examples": [c.value for c in spec.choices]}
        for spec in specs_of(rules.options_model)
    }
    if "options" in schema["properties"]:
        schema["properties"]["options"] = {"type": "object", "properties": options, "additionalProperties": False}
    return {"$schema": _AsRead.schema_dialect, **schema, "title": f"A White Cell scenario for {rules.title}"}

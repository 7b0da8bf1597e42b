"""Scripted members: they read a packet's schema, as a model would, and fill it in."""

import hashlib
import json


def schema_of(packet):
    return json.loads(packet.rpartition("```json\n")[2].removesuffix("```\n"))


def filled(schema, voice, where=""):
    """A reply that fits. Its texts are the voice's own, and repeat nothing said under another voice."""
    if schema["type"] == "object":
        return {key: filled(part, voice, f"{where}.{key}") for key, part in schema["properties"].items()}
    if schema["type"] == "array" and schema.get("uniqueItems"):
        return list(schema["items"]["enum"])
    if schema["type"] == "array":
        return [filled(schema["items"], voice, f"{where}.{n}") for n in range(schema.get("minItems", 0))]
    if "enum" in schema:
        return schema["enum"][0]
    if schema["type"] == "string":
        return said(voice, where) if "minLength" in schema else ""
    return schema["maximum"]


def said(voice, where=""):
    digest = hashlib.sha256(f"{voice}{where}".encode()).hexdigest()
    return f"w{digest[:8]} w{digest[8:16]} w{digest[16:24]}."

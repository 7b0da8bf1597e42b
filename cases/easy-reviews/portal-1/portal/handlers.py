"""The routes. A handler checks its input before it changes anything, and returns data for JSON."""

from dataclasses import asdict, dataclass

from .auth import Role
from .web import HttpError, Router, required

router = Router()
WRITE = {"writes": 1}
INDEX = "index"
DOCUMENT = "document {number}"
MEMBERS = "members"


@dataclass
class Document:
    id: int
    owner: int
    title: str
    text: str
    private: bool


def _visible(call, document):
    return not document.private or document.owner == call.user


def _find(call, number):
    document = call.documents.get(number)
    if document is None or not _visible(call, document):
        raise HttpError(404, "no such document")
    return document


@router.route("GET", "/documents", Role.READER, topic=INDEX)
def list_documents(call):
    word = call.query.get("q", "").casefold()
    found = [document for document in call.documents.values() if word in document.title.casefold()]
    return [{"id": document.id, "title": document.title} for document in found if _visible(call, document)]


@router.route("GET", "/documents/{number}", Role.READER, topic=DOCUMENT)
def show_document(call, number):
    return asdict(_find(call, number))


@router.route("POST", "/documents", Role.EDITOR, WRITE, changes=(INDEX,))
def add_document(call):
    title, text = required(call.body, "title", str), required(call.body, "text", str)
    private = required(call.body, "private", bool)
    number = call.next_number()
    call.documents[number] = Document(number, call.user, title, text, private)
    return {"id": number}


@router.route("PUT", "/documents/{number}", Role.EDITOR, WRITE, changes=(INDEX, DOCUMENT))
def edit_document(call, number):
    document = _find(call, number)
    document.title, document.text = required(call.body, "title", str), required(call.body, "text", str)


@router.route("PUT", "/documents/{number}/access", Role.EDITOR, WRITE, changes=(INDEX, DOCUMENT))
def set_access(call, number):
    document = _find(call, number)
    if document.owner != call.user:
        raise HttpError(403, "only the owner may do that")
    document.private = required(call.body, "private", bool)


@router.route("DELETE", "/documents/{number}", Role.EDITOR, WRITE, changes=(INDEX, DOCUMENT))
def delete_document(call, number):
    del call.documents[_find(call, number).id]


@router.route("GET", "/export", Role.EDITOR, {"exports": 1})
def export(call):
    return [asdict(document) for document in call.documents.values() if _visible(call, document)]


@router.route("GET", "/members", Role.ADMIN, topic=MEMBERS)
def list_members(call):
    members = call.directory.members(call.tenant).values()
    return [{"id": member.id, "name": member.name, "role": member.role.name} for member in members]


def _role(call):
    name = required(call.body, "role", str)
    if name not in Role.__members__:
        raise HttpError(400, "no such role")
    return Role[name]


@router.route("PUT", "/members/{user}", Role.ADMIN, {"calls": 0}, changes=(MEMBERS,))
def set_role(call, user):
    call.directory.member(call.tenant, user).role = _role(call)


@router.route("DELETE", "/members/{user}", Role.ADMIN, {"calls": 0}, changes=(MEMBERS,))
def remove_member(call, user):
    call.directory.remove(call.tenant, user)


@router.route("POST", "/sign-out", Role.READER, {"calls": 0})
def sign_out(call):
    call.directory.member(call.tenant, call.user).epoch += 1

"""The names of secrets in languages other than English."""

from __future__ import annotations

from functools import cache

from lib.redaction.view import pattern, word_set

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.redaction.view import Span

# "Password" where ASCII can spell it. labels.py scans for these.
PLAIN_LABELS = ("passwort", "kennwort", "wachtwoord", "contrasena", "senha", "parola", "passord", "adgangskode",
                "salasana", "haslo", "heslo", "lozinka", "sifre")  # fmt: skip
LABELS = {
    "password": "密码|密碼|口令|授权码|パスワード|パスフレーズ|暗証番号|비밀번호|비번|암호|패스워드"
    "|пароль|пароля|паролем|парола|contraseña|hasło|hasłem|lösenord|jelszó|şifre|mật khẩu|κωδικός"
    "|كلمة المرور|كلمة السر|رمز عبور|סיסמה|סיסמא|पासवर्ड|รหัสผ่าน",
    "secret": "密钥|秘钥|金鑰|密鑰|シークレット|시크릿|секрет",
    "api_key": "密匙|apiキー|api キー|api 키|api키|api-ключ|api ключ|ключ api|api-schlüssel|clé api|clé d'api",
    "key": "ключ|schlüssel|clé",
    "private_key": "私钥|私鑰|秘密鍵",
    "token": "令牌|トークン|토큰|токен",
    "login": "账密|凭证|凭据|登录|登陆|账号|账号密码",
}
# What stands between a label and its value: "is", in each language, and the particles that end a label.
COPULAS = word_set("""
    ist lautet es est c'est é è era er är je jest adalah là это теперь — – είναι هي هو היא है คือ は が 는 은 가 이
""")
NUMBERED = pattern(r"\d{3}|\d\d[!#$%*]?$")  # Пароль2027x is a password itself.
ASCII = bytes(range(128))


def beyond_ascii(text: str) -> str:
    return text.encode(errors="replace").translate(None, ASCII).decode()


@cache
def by_letter() -> dict[str, list[tuple[str, str]]]:
    """Each label and its sort, under the last of its letters that is not ASCII."""
    table: dict[str, list[tuple[str, str]]] = {}
    for sort, labels in LABELS.items():
        for label in labels.split("|"):
            table.setdefault(beyond_ascii(label)[-1], []).append((label, sort))
    return table


def find_labels(text: str) -> list[Span]:
    """Where the labels that are not ASCII stand, and their sorts."""
    table, found = by_letter(), []
    letters = table.keys() & beyond_ascii(text).lower()
    lower = text.replace("İ", "i").lower() if letters else ""  # That letter alone would grow, and move the rest.
    for letter in sorted(letters):
        for label, sort in table[letter]:
            start = lower.find(label)
            while start >= 0:
                found.append((start, start + len(label), sort))
                start = lower.find(label, start + 1)
    return found


def is_label(text: str) -> bool:
    """Whether the text speaks of a password, as a caption or a placeholder does."""
    return not NUMBERED.search(text) and any(sort == "password" for _, _, sort in find_labels(text))

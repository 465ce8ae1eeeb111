"""What the ranking knows of English. Other languages are ranked without these hints."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


STOP_WORDS = _words(
    """a about after again all also am an and any are aren as at be because been before being both but by can could
    couldn d did didn do does doesn doing don done during each else ever for from had hadn has hasn have haven having he
    her here hers herself him himself his how i if in into is isn it its itself just ll m many me might much must my
    myself no nor not of on or other our ours out over re s shall she should shouldn so some something such t than that
    the their theirs them themselves then there these they this those through to too until up us ve very was wasn we
    were weren what when where whether which while who whom whose why will with won would wouldn you your yours"""
)

# The stemmer cannot join these.
_IRREGULAR = """begin,began,begun bind,bound break,broke,broken bring,brought build,built buy,bought catch,caught
    child,children choose,chose,chosen come,came draw,drew,drawn drive,drove,driven eat,ate,eaten fall,fell,fallen
    feel,felt find,found fly,flew,flown forget,forgot,forgotten freeze,froze,frozen get,got,gotten give,gave,given
    go,went,gone grow,grew,grown hang,hung hear,heard hide,hid,hidden hold,held keep,kept know,knew,known lead,led
    leave,left lose,lost make,made mean,meant meet,met override,overrode,overridden overwrite,overwrote,overwritten
    pay,paid person,people rebuild,rebuilt rewrite,rewrote,rewritten ride,rode,ridden run,ran say,said see,saw,seen
    sell,sold send,sent show,shown sing,sang,sung sit,sat sleep,slept speak,spoke,spoken spend,spent stand,stood
    stick,stuck swim,swam,swum take,took,taken teach,taught tell,told think,thought throw,threw,thrown
    understand,understood wake,woke,woken wear,wore,worn win,won write,wrote,written"""
VERB_FORMS = {form: forms for group in _IRREGULAR.split() for forms in [group.split(",")] for form in forms}

# Words that name a kind of message, rather than what it is about.
CUES = {
    "request": _words(
        "user ask asked asks request requested instruction instructions tell told say said want wanted prefer preferred"
    ),
    "reason": _words("why reason reasons reasoning decide decided decision explain explained choose chose"),
    "command": _words("command commands run ran"),
    "output": _words(
        """output result results error errors fail fails failed failing failure failures print printed traceback
        exception warning warnings"""
    ),
}


def cues(words: list[str]) -> set[str]:
    kinds = {kind for kind, cue_words in CUES.items() if not cue_words.isdisjoint(words)}
    asks_how = words[:1] == ["how"] and words[1:2] in (["did"], ["do"], ["was"], ["were"])
    return kinds | {"command"} if asks_how else kinds


MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")

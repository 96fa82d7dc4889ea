"""Pupils' secrets, short enough for a child to type, and the proofs that QR codes carry."""

import re
import secrets

from django.utils.crypto import constant_time_compare, salted_hmac

# All of one length, so that a secret typed without spaces reads the same.
WORD_LENGTH = 4
SECRET_WORDS = """
    arch band bank barn bath bead bean bear bell belt bike bird boat book boot bowl
    cage cake calf camp cape card cart cave chip city clap clay club coat coin cook
    corn crab crow cube dart dawn deer desk dice dish disk dive dock door dove draw
    drum duck dune east echo farm fern film fire fish flag foal foam fold food fork
    fort frog game gate gift glow glue goal goat gold golf grin gull hall hare harp
    hawk helm herb hero hike hill hive home hood hook hoop idea iron jazz jeep joke
    jump kelp kilt kind king kite kiwi knot lace lake lamb lamp land lane lark lawn
    leaf leap lime line lion lock loaf loop luck mail mask maze menu milk mill mint
    mist mole moon moss moth nail name nest newt note oats oval oven page palm park
    path pear pier pine plan play plum poem pond pony pool puma quiz race raft rail
    rain ramp reef rice ring road rock roof room rope rose ruby sail salt sand seal
    shed ship shoe shop silk sing sink skip snow soap sock sofa song soup spin star
    step swan swim taco tape taxi team tent tide tile time toad town tram tree tuba
    tuna tune twig vase vest vine wall wand wasp wave well wind wing wish wolf wool
    wren yard yarn year yeti yoga zero zoom
""".split()  # noqa: SIM905
SECRET_DIGITS = "23456789"
PROOF_LENGTH = 16


def new_secret() -> str:
    """Three words and two digits, such as "frog moon cake 47"."""
    words = secrets.SystemRandom().sample(SECRET_WORDS, 3)
    return " ".join([*words, secrets.choice(SECRET_DIGITS) + secrets.choice(SECRET_DIGITS)])


def read_secret(typed: str) -> str:
    plain = re.sub("[^a-z0-9]", "", typed.lower())
    return " ".join(re.findall(f".{{1,{WORD_LENGTH}}}", plain))


def proof_of(text: str) -> str:
    """What a QR code carries beside a code or secret, to show that it is no guess."""
    return salted_hmac("classroom.codes", text, algorithm="sha256").hexdigest()[:PROOF_LENGTH]


def is_proof(proof: str, text: str) -> bool:
    return constant_time_compare(proof, proof_of(text))

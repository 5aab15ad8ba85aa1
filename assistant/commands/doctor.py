"""`squire doctor`: is everything there that listening needs?"""

from argparse import Namespace

from assistant.session.session import Session
from assistant.voice.catalogue import recogniser
from assistant.voice.doctor import Doctor


def main(options: Namespace) -> None:
    doctor = Doctor(recogniser(options.engine, options.model), options.device)
    well = doctor.examine()
    if well and options.listen:
        with Session(game=options.game) as session:
            well = doctor.listen(session)
    if not well:
        print("The typed table needs none of this.")
        raise SystemExit(1)

"""The headings that people and programs give their columns: one table for files and formulas.

They are in English, German, Spanish, French and Portuguese. Where a table has two columns for one
field, the one whose heading comes first here is read.
"""

import re

from xlfuncs.values import cells
from xlfuncs.values.names import unaccented

_LONGEST = 60
#: What a new workbook adds to the heading of a user's column, if it has one of that name itself.
OWN = " (own)"


def key(cell: object) -> str:
    """A heading's letters and digits, with no accents. + and # stay, so `Rtg+/-` is no rating."""
    if cell is None:
        return ""
    typed = cell if isinstance(cell, str) else cells.shown(cell)
    return re.sub(r"[^\w+#]|_", "", unaccented(typed[:_LONGEST].casefold()))


def keys(*groups: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(key(heading) for group in groups for heading in group)


def _listed(headings: str) -> tuple[str, ...]:
    return tuple(heading.strip() for heading in headings.split(","))


def _of_side(sides: str, things: tuple[str, ...]) -> tuple[str, ...]:
    """Each of these things for one side, in both orders: White Elo, and Elo White."""
    pairs = [(side, thing) for thing in things for side in _listed(sides)]
    return tuple(
        heading for side, thing in pairs for heading in (f"{side} {thing}", f"{thing} {side}")
    )


NO = _listed("No, Nr, SNo, Number, N, Num, SNr, Nro, N.Ini, No.Ini, Nu.Ini, Start no, Pair, #")
NAME = _listed(
    "Name, Player, Player name, Names, Teilnehmer, Participant, Spieler, Nombre, Jugador, Nom, "
    "Joueur, Nome, Jogador, Players, Full name, Member, Entrant, Pupil, Student"
)
FIRST_NAME = _listed("First name, Forename, Given name, First, Vorname, Prénom, Nombres")
SURNAME = _listed("Surname, Last name, Family name, Last, Nachname, Apellido, Apellidos, Sobrenome")
RATING = _listed(
    "Rating, Rtg, Elo, RtgI, EloI, IRtg, RatingI, FIDE rating, FIDE Elo, Elo FIDE, FIDE, Rat, "
    "Rtng, RtgN, EloN, NRtg, RatingN, TWZ, DWZ, NWZ, Loc, Local, Grade, Grading, ECF rating, "
    "ECF grade, USCF rating, Club rating, Current rating, Start rating, Starting rating, Wertung, "
    "Rapide"
)
K = _listed("K, K factor")
TITLE = _listed("Title, Tit, Titel, Título, Titre")
FED = _listed("Fed, Federation, Feder, Fede, Land, País, Pays, Country, Nat")
SEX = _listed("Sex, Gender, Sexo, Sexe, Geschlecht")
BORN = _listed(
    "Born, Birth year, Year of birth, Birth date, Date of birth, DOB, YOB, Birthday, Birth, "
    "Geburtsjahr, Geburtsdatum, Jahrgang, Nacimiento, Fecha de nacimiento, Date de naissance, Né le"
)
FIDE_ID = _listed("FIDE ID, ID FIDE, Intl ID, FIDE no, FIDE number, FIN")
NATIONAL_ID = _listed("ID, USCF ID, ECF code, Loc Id, Membership no")
CLUB = _listed("Club, Club/City, Verein, Verein/Ort, Clube")
RANK = _listed("Rank, Rk, Pl, Place, Pos, Position, Rg, Rang, Platz, Puesto, Clas, Cl, Clt, Class")
POINTS = _listed("Pts, Points, Total, Score, Pkt, Punkte, Pkte, Puntos, Ptos, Pontos, Pt, Tot, Scr")
TEAM = _listed("Team, Teams, Team name, Mannschaft, Equipo, Équipe, Equipa")
SCHOOL = _listed("School, Schule")
SECTION = _listed("Section, Division, Pool")

ROUND = _listed("Round, Rd, Rnd, Runde, Ronda, Ronde, Rodada, Rde, Ron, Rod, R, Round no")
WHITE = _listed(
    "White, White player, White name, Weiss, Blancas, Blancs, Brancas, Player 1, Player A, "
    "Spieler 1, Jugador 1, Joueur 1, Player White"
)
BLACK = _listed(
    "Black, Black player, Black name, Schwarz, Negras, Noirs, Pretas, Player 2, Player B, "
    "Spieler 2, Jugador 2, Joueur 2, Player Black"
)
RESULT = _listed("Result, Res, Ergebnis, Resultado, Résultat, Results, Outcome, Erg")
WINNER = _listed("Winner, Won by, Sieger, Gewinner, Ganador, Gagnant, Vainqueur, Vencedor")
DATE = _listed("Date, Datum, Fecha, Data, Date played, Played on")
TIME_CONTROL = _listed("Time control, Speed, Bedenkzeit, Ritmo, Cadence")
EVENT = _listed("Event, Tournament, Competition, Turnier, Torneo, Tournoi")
BOARD = _listed("Board, Bo, Bd, Brd, Board no, Brett, Tablero, Échiquier, Tabuleiro")

# In a player's own log.
OPPONENT = _listed("Opponent, Opp, Gegner, Rival, Adversaire, Adversário")
OPPONENT_RATING = _listed(
    "Opponent rating, Opponent's rating, Opponent Elo, Opp rating, Opp Elo, Opp Rtg, Gegner Elo"
)
OWN_RATING = _listed("My rating, Own rating, Your rating, My Elo, Elo, Rtg")
OPPONENT_NAME = _listed("Opponent name, Opponent's name")
COLOUR = _listed("Colour, Color, Farbe, Couleur, Cor")
WHOSE_LOG = _listed("Player, Pupil, Student")

_WHITE_SIDE = "White, W, Weiss, Blancas, Blancs, Brancas, Player 1, 1"
_BLACK_SIDE = "Black, B, Schwarz, Negras, Noirs, Pretas, Player 2, 2"
_SIDES_RATING = _listed("Rating, Elo, Rtg, Grade, DWZ")
_SIDES_SCORE = _listed("Score, Result, Points, Pts, Punkte")
WHITE_RATING = _of_side(_WHITE_SIDE, _SIDES_RATING)
BLACK_RATING = _of_side(_BLACK_SIDE, _SIDES_RATING)
WHITE_SCORE = _of_side(_WHITE_SIDE, _SIDES_SCORE)
BLACK_SCORE = _of_side(_BLACK_SIDE, _SIDES_SCORE)
WHITE_TEAM = _of_side(_WHITE_SIDE, TEAM[:1])
BLACK_TEAM = _of_side(_BLACK_SIDE, TEAM[:1])

# On a match card.
_HOME_SIDE = "Home, Heim"
_AWAY_SIDE = "Away, Visiting, Gast"
_SIDES_TEAM = _listed("Team, Mannschaft")
_SIDES_PLAYER = _listed("Player, Name, Spieler")
HOME_TEAM = _of_side(_HOME_SIDE, _SIDES_TEAM)
AWAY_TEAM = _of_side(_AWAY_SIDE, _SIDES_TEAM)
HOME_PLAYER = _of_side(_HOME_SIDE, _SIDES_PLAYER)
AWAY_PLAYER = _of_side(_AWAY_SIDE, _SIDES_PLAYER)
HOME_RATING = _of_side(_HOME_SIDE, _SIDES_RATING)
AWAY_RATING = _of_side(_AWAY_SIDE, _SIDES_RATING)
HOME_SCORE = _of_side(_HOME_SIDE, _SIDES_SCORE)
AWAY_SCORE = _of_side(_AWAY_SIDE, _SIDES_SCORE)
HOME_COLOUR = _of_side(_HOME_SIDE, COLOUR)

#: What programs call a tie-break in place of its code. Its values show which cut it has.
TIEBREAKS = {
    "BH": _listed(
        "Buchholz, Buchh, Buch, Bu, Solkoff, Solk, Tr, Me, Median, Med, M-Buch, Buc1, BucT, BucM"
    ),
    "SB": _listed("Sonneborn-Berger, SoBerg, SoBe, Sonn, Berger"),
    "PS": _listed("Progr, Cumul, Cu"),
    "KS": _listed("Koya, Ko"),
    "AOB": _listed("BuchhSum, BuSumm"),
}

#: The columns that our workbook works out beside the typed ones.
OF_OUR_WORKBOOK = _listed(
    "Points, Performance, Change, New rating, Check, Place, Games, Rated points, Rated games, "
    "Avg opp, K used, Expected"
)
#: Those that Games has besides, from format 3.
OF_OUR_GAMES = _listed("Board, Pairing")
#: The columns of our rating list that tell of its own season only.
OF_OUR_LIST = _listed("Rank, Start, Change, Games, Wins, Draws, Losses, Last played, Provisional")
WORKED_OUT = OF_OUR_WORKBOOK + _listed(
    "Played, Perf, TPR, +/-, Rtg+/-, Wins, Draws, Losses, Won, Drawn, Lost, W, D, L, Peak, "
    "Last played, Provisional, BH, SB, PRat, Rp, Ra, Niveau, Leistung, We, W-We, Siege, Remis, S, "
    "G, Partien, Percent, Prize"
)
WORKED_OUT += tuple(heading for listed in TIEBREAKS.values() for heading in listed)
_OF_A_GAME = _listed(
    "Board, Bo, Bd, Table, Brett, Tisch, Mesa, Game, Game no, Match, v, vs, Time, Venue, Site, "
    "Location, Opening, ECO, Moves, PGN, Link, URL"
)
_CLUB_RECORDS = _listed(
    "Origin, Ligue, League, State, St, Verein/Ort, Ort, Age group, Club, Club/City, City, Town, "
    "Verein, School, Category, Cat, Typ, Type, Email, Phone, Mobile, Telephone, Address, Paid, "
    "Fee, Entry fee"
)
REMARKS = _listed("Note, Notes, Comment, Comments, Remark, Remarks, Bemerkung")
#: Columns that need no note.
HARMLESS = (
    *(RANK + POINTS + TEAM + WORKED_OUT + OF_OUR_GAMES),
    *(_OF_A_GAME + _CLUB_RECORDS + NATIONAL_ID + REMARKS),
)

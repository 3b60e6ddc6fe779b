"""Figures of animals, plants and food."""

from unfold.draw.figures import Figure
from unfold.learning.figures import papers

NATURE = (
    Figure(
        "mountain", "A mountain", "L5,D3", 135, papers.GREY,
        "line M22 50 L32 40 L44 54 M56 62 L68 50 L78 60",
    ),
    Figure(
        "mouse", "A mouse", "UL13,DL0", -90, papers.GREY,
        "pink oval 56 56 13; eye oval 32 72 3.5; pink oval 8 86.5 3; "
        "line M20 81 L32 81 M20 84 L31 87; line M98 84 Q76 88 80 72 Q84 62 92 68",
    ),
    Figure(
        "butterfly", "A butterfly", "L4,DR6", 45, papers.PINK,
        "ink oval 50 45 3 12; ink oval 50 33 4; both line M49 31 Q46 26 41 27; "
        "both white oval 23 40 9; both gold oval 23 40 4; both gold oval 33 61 5",
    ),
    Figure(
        "cupcake", "A cupcake", "UL10,U6,L6", 45, papers.PINK,
        "red oval 50 22 7; both line M20 66 L36 89; both line M38 62 L44 89; "
        "both line M33 40 L37 37; line M48 35 L52 36",
    ),
    Figure(
        "fish", "A fish", "UL8,D3,R3", 135, papers.ORANGE,
        "eye oval 79 45 4.5; line M66 33 Q57 50 66 67; line M93 54 Q88 59 84 56; "
        "white M52 50 L38 41 Q34 50 38 59 Z; line M14 30 L28 40 M14 70 L28 60",
    ),
    Figure(
        "whale", "A whale", "L6,DR6,U5", 0, papers.BLUE,
        "white M1 72 L50 72 Q64 76 68 91 L17 91 L1 75 Z; line M16 80 L52 80 M22 86 L56 86; "
        "eye oval 27 59 3.5; line M58 62 Q68 80 76 74 Q76 66 70 60; line M97 22 L88 36",
    ),
    Figure(
        "shark", "A shark", "UL8,DR5,R1", -135, papers.GREY,
        "eye oval 21 52 2.2; white M14 57.5 L32 57.5 Q29 65 21 64 Z; "
        "line M39 52 L38 59 M44 52 L43 59 M49 52 L48 59",
    ),
    Figure(
        "elephant", "An elephant", "UL9,D3,R2", 0, papers.GREY,
        "eye oval 20 28 4; line M40 18 Q74 10 70 38 Q66 58 42 50; "
        "white M22 50 Q18 64 4 64 Q14 58 14 48 Z; line M4 72 L14 72 M10 80 L20 80",
    ),
    Figure(
        "watermelon", "A watermelon", "UL7,DL0,D0", -90, papers.RED,
        "green box 1 74 99 81; both ink oval 30 57 2 3.5; both ink oval 42 44 2 3.5; "
        "ink oval 50 59 2 3.5; ink oval 50 31 2 3.5",
    ),
    Figure(
        "strawberry", "A strawberry", "UL12,DL0,DR4", -45, papers.RED,
        "green M8 1 L92 1 L82 20 L66 11 L50 28 L34 11 L18 20 Z; both gold oval 16 38 2 3.5; "
        "both gold oval 37 38 2 3.5; both gold oval 28 58 2 3.5; gold oval 50 56 2 3.5; "
        "gold oval 50 78 2 3.5",
    ),
    Figure(
        "hedgehog", "A hedgehog", "UL12,DL2,DR4", 45, papers.BROWN,
        "ink oval 7 50 4; eye oval 28 42 4; line M18 58 Q25 64 32 60; "
        "line M64 16 L78 22 L68 30 L84 38 L62 46 L80 54 L68 66 L80 76 L62 84; "
        "line M84 16 L96 24 L88 30 M88 44 L97 52 L88 60 M86 68 L96 76 L84 84",
    ),
    Figure(
        "penguin", "A penguin", "UL14,UR-4,DL4,DR4", 45, papers.SLATE,
        "both white oval 36 22 9; both eye oval 37 23 4; gold M41 33 L59 33 L50 46 Z; "
        "both gold M31 99 Q38 84 49 99 Z",
    ),
    Figure(
        "panda", "A panda", "DR2,DL6,UL15,UR-7", 0, papers.SLATE,
        "both ink M24 2 L24 24 L2 24 Z; both ink M38 40 Q46 50 36 62 Q22 72 18 58 Q20 38 38 40 Z; "
        "both white oval 32 51 4; ink oval 50 70 7 4.5; both line M50 72 Q50 86 39 81",
    ),
    Figure(
        "fox", "A fox", "UL10,DR7,U6,L6", 45, papers.ORANGE,
        "both eye oval 38 49 3.2; ink oval 50 83 4; both white M10 19 L23 33 L9 39 Z",
    ),
    Figure(
        "cat", "A cat", "UL8,DR3,U5,L5", 45, papers.GREY,
        "both eye oval 36 48 4.5; pink M46 56 L54 56 L50 61 Z; both line M50 61 Q48 69 41 65; "
        "both line M28 57 L12 52 M29 63 L19 65; both pink M28 27 L28 36 L19 36 Z",
    ),
    Figure(
        "pig", "A pig", "UL13,D3,R3,UL8", 45, papers.PINK,
        "both eye oval 31 46 4; pink oval 50 61 15 11; both ink oval 44.5 61 2 3.5",
    ),
    Figure(
        "frog", "A frog", "UL12,D3,R3,UL9", 45, papers.GREEN,
        "both eye oval 30 38 5; line M22 57 Q50 76 78 57; both ink oval 46 52 0.8; "
        "both pink oval 14 55 4.5 3",
    ),
    Figure(
        "tulip", "A tulip", "UL10,UL7,U4,L4", 45, papers.PINK,
        "green M47 66 L53 66 L53 93 L47 93 Z; both green M46 92 Q42 68 14 66 Q28 84 46 92 Z; "
        "line M14 44 Q22 66 50 66 Q78 66 86 44",
    ),
    Figure(
        "owl", "An owl", "L4,UR-2,DR9,UL15", -45, papers.BROWN,
        "both white oval 29 52 18; both eye oval 31 52 8; gold M43 66 L57 66 L50 81 Z; "
        "both line M16 84 Q22 92 28 84 Q34 92 40 84",
    ),
    Figure(
        "jellyfish", "A jellyfish", "UL7,DR5,D2,R2", 45, papers.VIOLET,
        "both eye oval 36 33 4; line M43 42 Q50 49 57 42; line M8 47 Q50 60 92 47; "
        "both line M25 54 Q18 62 25 70 Q31 78 25 88; line M50 56 Q43 64 50 72 Q56 80 50 88",
    ),
    Figure(
        "swan", "A swan", "UL8,DR7,U5,L6", 0, papers.CREAM,
        "red M69 9.5 L79 9.5 L77 17 Z; eye oval 85 17 2.2; line M34 66 Q44 88 70 80 Q78 74 72 66; "
        "line M44 67 Q50 76 62 75",
    ),
    Figure(
        "duck", "A duck", "UL8,DR7,U5,R1", 0, papers.YELLOW,
        "red M86 15 L98 15 L86 27 Z; eye oval 79 31 2.8; line M28 64 Q38 84 62 76 Q70 68 62 60",
    ),
    Figure(
        "dog", "A dog", "UR-2,DL1,D2,L6", -45, papers.BROWN,
        "both eye oval 38 42 3.8; ink M43 60 L57 60 L50 68 Z; both line M25 23 L25 53; "
        "pink M47 71 L53 71 Q50 81 47 71 Z",
    ),
    Figure(
        "bat", "A bat", "UL8,D2,R2,DR7", 45, papers.VIOLET,
        "both white oval 43 29 5; both ink oval 44 30 2; line M45 39 Q50 44 55 39; "
        "both line M30 22 L3 72 M30 22 L18 58 M30 22 L30 45",
    ),
    Figure(
        "acorn", "An acorn", "UL13,DL2,R2,UL7", -45, papers.BROWN,
        "line M21 44 Q50 52 79 44; both line M22 28 L36 45 M32 22 L50 46 M47 22 L28 44; "
        "both eye oval 39 61 3; line M45 69 Q50 74 55 69",
    ),
    Figure(
        "ladybird", "A ladybird", "UL13,D3,DL4,R3,UR-4", 45, papers.RED,
        "ink M50 1 L76 27 Q50 38 24 27 Z; both white oval 42 20 3.5; line M50 32 L50 86; "
        "both ink oval 31 46 6; both ink oval 15 63 5; both ink oval 35 72 7",
    ),
    Figure(
        "mushroom", "A mushroom", "UL13,DL5,R3,DR5,UR-3", 90, papers.RED,
        "both white oval 20 43 6; white oval 50 33 8; both white oval 31 27 3.5; "
        "both white oval 37 47 3.5; both ink oval 45 66 1.2; line M46 72 Q50 76 54 72",
    ),
    Figure(
        "rabbit", "A rabbit", "UL9,DR3,DR7,R3,D3", -135, papers.CREAM,
        "both pink oval 25 30 5 15; both eye oval 35 61 4; pink M46 69 L54 69 L50 74 Z; "
        "both line M50 74 Q48 81 42 78; white box 47 80 53 87",
    ),
    Figure(
        "bull", "A bull", "UL8,DR7,L6,UL11,U6", 45, papers.BROWN,
        "both white M9 18 L9 36 L19 46 L10 53 L1 44 L1 26 Z; both eye oval 36 56 3.5; "
        "pink oval 50 75 13 8.5; both ink oval 45 75 1.5 2.5",
    ),
    Figure(
        "crab", "A crab", "DR8,UL11,R3,UL8,L5", 45, papers.RED,
        "both white oval 42 57 5; both ink oval 42 57 2; line M43 68 Q50 75 57 68; "
        "both line M28 25 L22 40 L14 38; both line M28 62 L12 58 M29 68 L21 68 M32 72 L29 77",
    ),
)  # fmt: skip

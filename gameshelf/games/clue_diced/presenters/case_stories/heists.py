"""A heist for each place."""

from gameshelf.games.clue_diced.presenters.case_stories.story import CaseStory, Crime, RoleStory
from gameshelf.i18n import say, wording

HEISTS = (
    CaseStory(
        Crime.HEIST,
        "manor",
        say("The Moonstone of Thistledown"),
        say(
            "At Thistledown Manor the lights went out for one minute at dinner. When they came back, the famous"
            " moonstone was a boiled egg."
        ),
        brains=RoleStory(
            say("Who knew where the fuse box was?"),
            wording("{name} had been practising with the fuse box since Easter."),
        ),
        brawn=RoleStory(
            say("Who bent the bars of the display case?"),
            wording("{name} bent the bars apart, and politely bent them back."),
        ),
        driver=RoleStory(
            say("Who was waiting by the hedge maze?"),
            wording("{name} sped off on the lawnmower, leaving very neat stripes."),
        ),
    ),
    CaseStory(
        Crime.HEIST,
        "museum",
        say("The Egg That Went Up"),
        say(
            "The City Museum locked up its dinosaur egg on Friday night. On Saturday there was only a cushion, and a"
            " rope from the skylight."
        ),
        brains=RoleStory(
            say("Who knew that the skylight was loose?"),
            wording("{name} had studied the roof for weeks, and hoped to hatch the egg in the spare room."),
        ),
        brawn=RoleStory(
            say("Who hauled it up the rope?"),
            wording("{name} climbed the rope with one hand, and held the egg in a very large spoon."),
        ),
        driver=RoleStory(
            say("Who drove off, so very gently?"),
            wording("{name} drove it away in an ice-cream van, wrapped in a scarf and wearing a seat belt."),
        ),
    ),
    CaseStory(
        Crime.HEIST,
        "train",
        say("Gold on the Midnight Express"),
        say("The Midnight Express went into a tunnel with a carriage full of gold. It came out one carriage shorter."),
        brains=RoleStory(
            say("Who found the forgotten siding?"), wording("{name} found a secret siding on a very old map.")
        ),
        brawn=RoleStory(
            say("Who unhooked the carriage?"),
            wording("{name} unhooked the carriage with one hand, and held a sandwich in the other."),
        ),
        driver=RoleStory(
            say("Who towed it away in the dark?"),
            wording("{name} towed it off with a handcar, whispering “choo-choo”."),
        ),
    ),
    CaseStory(
        Crime.HEIST,
        "theatre",
        say("The Crown in Act Two"),
        say(
            "For one night, the Gaiety Theatre borrowed a real crown. It went on stage in Act Two, and came off"
            " made of cardboard."
        ),
        brains=RoleStory(
            say("Who wrote an extra scene into the play?"),
            wording("{name} added a thunderstorm to the script, for ten seconds of darkness."),
        ),
        brawn=RoleStory(
            say("Who hauled the rope above the stage?"),
            wording("{name} fished the crown up on a rope, dressed as a cloud."),
        ),
        driver=RoleStory(
            say("Who left early by the stage door?"),
            wording("{name} galloped away in the front half of the pantomime horse."),
        ),
    ),
    CaseStory(
        Crime.HEIST,
        "lighthouse",
        say("The Night the Light Went"),
        say(
            "Somebody has stolen the great crystal lens from Gull Rock Lighthouse. The keeper is making do with a"
            " birthday candle."
        ),
        brains=RoleStory(
            say("Who worked out the tides?"),
            wording("{name} worked out the tides, and sent the keeper a very long jigsaw."),
        ),
        brawn=RoleStory(
            say("Who carried it down two hundred steps?"),
            wording("{name} carried the lens down two hundred steps without one clink."),
        ),
        driver=RoleStory(
            say("Who had a boat among the rocks?"),
            wording("{name} pedalled it to the mainland in a boat shaped like a swan."),
        ),
    ),
    CaseStory(
        Crime.HEIST,
        "bakery",
        say("The Secret of the Cinnamon Bun"),
        say(
            "Butterby’s Bakery kept its secret bun recipe in an iron safe. This morning there is a safe-shaped gap"
            " in the flour."
        ),
        brains=RoleStory(
            say("Who ordered five hundred buns as a distraction?"),
            wording("{name} kept the bakers busy with an order for five hundred buns."),
        ),
        brawn=RoleStory(
            say("Who walked out with the safe?"), wording("{name} iced the safe, and carried it out as a wedding cake.")
        ),
        driver=RoleStory(
            say("Who left floury tracks down the lane?"),
            wording("{name} wobbled off on the delivery bicycle, trailing flour all the way home."),
        ),
    ),
    CaseStory(
        Crime.HEIST,
        "liner",
        say("Pearls Overboard"),
        say(
            "Halfway across the ocean, the Duchess’s pearls have vanished from the liner Halcyon. She was wearing"
            " them at the time."
        ),
        brains=RoleStory(
            say("Who started the conga?"),
            wording("{name} started the conga, and made sure of the place behind the Duchess."),
        ),
        brawn=RoleStory(
            say("Who lowered the lifeboat by hand?"),
            wording("{name} lowered a lifeboat by hand, in time with the music."),
        ),
        driver=RoleStory(
            say("Who steered it into the fog?"),
            wording("{name} steered into the fog, went in a circle, and met the ship again at breakfast."),
        ),
    ),
    CaseStory(
        Crime.HEIST,
        "observatory",
        say("The Fallen Star"),
        say(
            "While everyone at Starling Observatory looked up at the comet, somebody took the silver meteorite"
            " from under their noses."
        ),
        brains=RoleStory(
            say("Who knew just when all would look up?"),
            wording("{name} had timed the comet to the second, and shouted “Look!”"),
        ),
        brawn=RoleStory(
            say("Who shifted half a ton of space rock?"),
            wording("{name} rolled the meteorite out, and left a large potato in its place."),
        ),
        driver=RoleStory(
            say("Who took the mountain road with no lights?"),
            wording("{name} coasted down the mountain, steering by the stars."),
        ),
    ),
    CaseStory(
        Crime.HEIST,
        "greenhouse",
        say("The Midnight Orchid"),
        say(
            "The Midnight Orchid flowers once in a hundred years. An hour before its big moment, it left the Royal"
            " Greenhouse. Only its smashed pot is left."
        ),
        brains=RoleStory(
            say("Who turned the sprinklers on the guards?"),
            wording("{name} set the sprinklers to “monsoon”, and sold the guards umbrellas."),
        ),
        brawn=RoleStory(
            say("Who broke through the glass?"),
            wording("{name} dived through the glass, and dropped the pot on one toe."),
        ),
        driver=RoleStory(
            say("Who floated away over the wall?"), wording("{name} drifted off in a balloon, sneezing at the pollen.")
        ),
    ),
    CaseStory(
        Crime.HEIST,
        "circus",
        say("The Golden Cannon"),
        say(
            "Somebody let out the lion at Bellini’s Circus. While everyone hid, the golden cannon vanished, with the"
            " human cannonball inside."
        ),
        brains=RoleStory(
            say("Who unlocked the lion’s cage?"),
            wording("{name} unlocked the cage, knowing that the lion only ever wants a cuddle."),
        ),
        brawn=RoleStory(
            say("Who dragged the cannon out of the ring?"),
            wording("{name} dragged the cannon out, and took a bow for it."),
        ),
        driver=RoleStory(
            say("Who drove off in the clowns’ car?"),
            wording("{name} fitted it into the clowns’ car, along with eleven clowns."),
        ),
    ),
    CaseStory(
        Crime.HEIST,
        "library",
        say("The Overdue Atlas"),
        say(
            "The only atlas that shows Treasure Reef was chained to a desk in the Old Library. It is gone, and"
            " nobody heard a thing."
        ),
        brains=RoleStory(
            say("Who found the door behind the shelves?"), wording("{name} found the secret door, filed under S.")
        ),
        brawn=RoleStory(
            say("Who snapped the chain without a sound?"),
            wording("{name} snapped the chain inside a woolly sock, and said “Shh!”"),
        ),
        driver=RoleStory(
            say("Who raced away on squeaky wheels?"),
            wording("{name} rode the book trolley all the way down Library Hill."),
        ),
    ),
    CaseStory(
        Crime.HEIST,
        "chalet",
        say("The Great Cheese Robbery"),
        say(
            "Snow has shut the road to Edelweiss Chalet, and the champion cheese, as big as a cartwheel, is"
            " missing from the cellar."
        ),
        brains=RoleStory(
            say("Who set all the cuckoo clocks off at once?"),
            wording("{name} set forty cuckoo clocks to drown the noise."),
        ),
        brawn=RoleStory(
            say("Who heaved it up the cellar steps?"),
            wording("{name} heaved the cheese upstairs, and nibbled only a little."),
        ),
        driver=RoleStory(
            say("Who left one wide track in the snow?"),
            wording("{name} rode the cheese down the mountain, and broke the slope’s record."),
        ),
    ),
)

"""A cosy murder for each place."""

from gameshelf.games.clue_diced.presenters.case_stories.story import CaseStory, Crime, RoleStory
from gameshelf.i18n import say, wording

MURDERS = (
    CaseStory(
        Crime.MURDER,
        "manor",
        say("Last Tea at Thistledown"),
        say(
            "Lord Thistledown rang for tea at four, meaning to change his will at five. At half past four a suit"
            " of armour fell on him."
        ),
        brains=RoleStory(
            say("Who had read the new will?"),
            wording("{name} had steamed the will open, and did not care to inherit only the goldfish."),
        ),
        brawn=RoleStory(
            say("Who gave the armour a push?"), wording("{name} pushed the armour, after an hour of hiding inside it.")
        ),
        driver=RoleStory(
            say("Who tore up the gravel in the drive?"),
            wording("{name} fled in the family limousine, but stopped to shut the gate."),
        ),
    ),
    CaseStory(
        Crime.MURDER,
        "museum",
        say("The Curator’s Last Exhibit"),
        say(
            "The City Museum had one mummy too many this morning. The new one is the curator, who was about to"
            " unmask a fake."
        ),
        brains=RoleStory(
            say("Who had sold the museum the fake?"),
            wording("{name} had made the ancient vase at an evening class, and signed the bottom."),
        ),
        brawn=RoleStory(
            say("Who closed the stone lid?"),
            wording("{name} closed the stone lid, which takes six people on weekdays."),
        ),
        driver=RoleStory(
            say("Who was parked at the loading bay?"),
            wording("{name} made off in a Roman chariot, borrowed from Room Nine."),
        ),
    ),
    CaseStory(
        Crime.MURDER,
        "train",
        say("The End of the Line"),
        say(
            "The ticket inspector of the Midnight Express never forgot a face. Somewhere after the viaduct, he was"
            " found dead among the suitcases."
        ),
        brains=RoleStory(
            say("Whose face had he remembered?"),
            wording("{name} had used the same ticket for nineteen years, and he had noticed."),
        ),
        brawn=RoleStory(
            say("Who dropped the trunk from the rack?"),
            wording("{name} dropped the trunk, which was packed with railway timetables."),
        ),
        driver=RoleStory(
            say("Who kept pace with the train by road?"),
            wording("{name} raced alongside in a milk lorry, with a mattress on the roof."),
        ),
    ),
    CaseStory(
        Crime.MURDER,
        "theatre",
        say("The Critic’s Final Curtain"),
        say(
            "The town’s cruellest critic did not boo at the Gaiety Theatre tonight. A wooden moon had landed on"
            " his seat."
        ),
        brains=RoleStory(
            say("Who sent him a ticket for that very seat?"),
            wording("{name} sent the ticket, still smarting from a one-star review."),
        ),
        brawn=RoleStory(
            say("Who let go of the moon?"), wording("{name} held up the moon for two whole acts, and let go on cue.")
        ),
        driver=RoleStory(
            say("Who had a cab at the stage door?"),
            wording("{name} drove the cab, and could not resist coming back for the applause."),
        ),
    ),
    CaseStory(
        Crime.MURDER,
        "lighthouse",
        say("Death at Gull Rock"),
        say(
            "The keeper of Gull Rock Lighthouse wrote down every boat that passed. Now he lies at the foot of the"
            " stairs, and a page is torn out."
        ),
        brains=RoleStory(
            say("Whose secret was on the missing page?"),
            wording("{name} had been smuggling marmalade, and the keeper had counted the jars."),
        ),
        brawn=RoleStory(
            say("Who rolled a barrel down the stairs?"),
            wording("{name} carried a barrel of herring all the way up, just to roll it down."),
        ),
        driver=RoleStory(
            say("Who rowed away through the storm?"),
            wording("{name} rowed off through the storm, followed by every gull in the bay."),
        ),
    ),
    CaseStory(
        Crime.MURDER,
        "bakery",
        say("A Slice Too Far"),
        say(
            "The judge of the Grand Cake Contest took one bite at Butterby’s Bakery, said “Almonds?”, and never"
            " spoke again."
        ),
        brains=RoleStory(
            say("Who changed the recipe?"),
            wording("{name} changed the recipe, after coming second for twelve years running."),
        ),
        brawn=RoleStory(
            say("Who barred the door with flour sacks?"),
            wording("{name} kept the doctor out with forty sacks of flour."),
        ),
        driver=RoleStory(
            say("Who drove off with the rest of the cake?"),
            wording("{name} drove the evidence away, and very nearly had a slice."),
        ),
    ),
    CaseStory(
        Crime.MURDER,
        "liner",
        say("The Empty Deckchair"),
        say(
            "A millionaire dozed off on the deck of the liner Halcyon. By teatime there was only his hat, bobbing"
            " far behind."
        ),
        brains=RoleStory(say("Who owed him a fortune?"), wording("{name} had lost a fortune to him at tiddlywinks.")),
        brawn=RoleStory(
            say("Who tipped up the deckchair?"),
            wording("{name} tipped the deckchair over the rail, and folded it up first time."),
        ),
        driver=RoleStory(
            say("Who swung the ship hard to port?"),
            wording("{name} borrowed the captain’s cap, and swung the wheel to cover the splash."),
        ),
    ),
    CaseStory(
        Crime.MURDER,
        "observatory",
        say("Written in the Stars"),
        say(
            "Professor Vega was about to name a new planet at Starling Observatory. She was found under the great"
            " telescope, seeing stars no more."
        ),
        brains=RoleStory(
            say("Who wanted to name the planet instead?"),
            wording("{name} had seen the planet first, and wanted to call it Kevin."),
        ),
        brawn=RoleStory(
            say("Who swung the telescope round?"),
            wording("{name} swung nine tons of telescope round like a garden gate."),
        ),
        driver=RoleStory(
            say("Who worked the cable car at midnight?"),
            wording("{name} ran the cable car, and from habit charged the full fare."),
        ),
    ),
    CaseStory(
        Crime.MURDER,
        "greenhouse",
        say("The Gardener’s Last Marrow"),
        say(
            "The head gardener of the Royal Greenhouse has been flattened by his own prize marrow, on the very eve"
            " of the show."
        ),
        brains=RoleStory(
            say("Who had the second-biggest marrow?"),
            wording("{name} had grown the second-biggest marrow, and had already built a shelf for the cup."),
        ),
        brawn=RoleStory(
            say("Who set the monster rolling?"),
            wording("{name} set the marrow rolling, with a rake and a running start."),
        ),
        driver=RoleStory(
            say("Who escaped across the flower beds?"),
            wording("{name} escaped by tractor, going carefully round the begonias."),
        ),
    ),
    CaseStory(
        Crime.MURDER,
        "circus",
        say("The Ringmaster’s Last Bow"),
        say(
            "The ringmaster of Bellini’s Circus was going to sell the show. Tonight he took his bow, and the big"
            " top’s pole took it with him."
        ),
        brains=RoleStory(
            say("Who chalked the cross where he stood?"),
            wording("{name} chalked the cross, rather than see the elephants sold."),
        ),
        brawn=RoleStory(
            say("Who pulled up the tent pegs?"), wording("{name} pulled up twenty tent pegs as if they were daisies.")
        ),
        driver=RoleStory(
            say("Who left a single tyre track?"), wording("{name} fled by unicycle, and was overtaken by a goat.")
        ),
    ),
    CaseStory(
        Crime.MURDER,
        "library",
        say("The Last Chapter"),
        say(
            "A famous crime writer was finishing a true story in the Old Library. A bookcase has fallen on her,"
            " and the last chapter is missing."
        ),
        brains=RoleStory(
            say("Who was named in the last chapter?"), wording("{name} always reads the ending first, and was in it.")
        ),
        brawn=RoleStory(
            say("Who toppled the encyclopedias?"),
            wording("{name} toppled the encyclopedias, from A right through to Z."),
        ),
        driver=RoleStory(
            say("Who took the mobile library out at night?"),
            wording("{name} fled in the mobile library, and called at all its usual stops."),
        ),
    ),
    CaseStory(
        Crime.MURDER,
        "chalet",
        say("The Silent Yodeller"),
        say(
            "Every dawn for thirty years, the owner of Edelweiss Chalet has yodelled. Today all is quiet, and the"
            " new snowman is wearing his boots."
        ),
        brains=RoleStory(
            say("Who could not bear one more morning?"),
            wording("{name} had the room next door, and only wanted a lie-in."),
        ),
        brawn=RoleStory(
            say("Who rolled the giant snowball?"),
            wording("{name} rolled the snowball, and added the carrot out of respect."),
        ),
        driver=RoleStory(
            say("Who harnessed the huskies?"),
            wording("{name} dashed off by dog sled, but the dogs went home for breakfast."),
        ),
    ),
)

"""What each rival may say, and when. `Occasion` says which braces a line may have."""

from typing import Final

from game.match.occasions import Occasion
from game.rules.words import N_

LINES: Final[dict[str, dict[Occasion, tuple[str, ...]]]] = {
    "coffers": {
        Occasion.START: (
            N_("I intend to spend nothing, for as long as possible."),
            N_("Do start without me. I am still counting."),
        ),
        Occasion.TOOK_LEAD: (
            N_("{planet} is mine. I have kept the receipt."),
            N_("I opened my purse on {planet}. The moths are recovering."),
        ),
        Occasion.LOST_LEAD: (
            N_("{who} has overpaid for {planet}. Anything is overpaying."),
            N_("{planet} is gone. I shall write it off against tax."),
        ),
        Occasion.WON_ELECTION: (
            N_("{count} Councilors. I hope they bring their own lunch."),
            N_("An election won. I shall celebrate with tap water."),
        ),
        Occasion.LOST_ELECTION: (
            N_("Enjoy it, {who}. The last election pays double."),
            N_("Early elections are for people who cannot wait."),
        ),
        Occasion.JOINED: (N_("The {society} charged me no fee. I asked twice."),),
        Occasion.OUTDONE: (N_("The {society}, {who}? Think of the cloakroom tips."),),
        Occasion.BIG_SALE: (N_("{money} S€. They will never see daylight again."),),
        Occasion.SUN: (N_("{who} has gone into the Sun. At least the heating is free."),),
        Occasion.FULL_PURSE: (
            N_("{money} S€ in the vault. I visit them on Sundays."),
            N_("I have {money} S€, and I know each of them by name."),
        ),
        Occasion.WON: (
            N_("Patience pays. I prefer it when others do."),
            N_("The Solar System is mine. Somebody turn that light off."),
        ),
        Occasion.LOST: (
            N_("Well played, {who}. I should like my money back."),
            N_("I would congratulate you, {who}, but cards cost money."),
        ),
    },
    "soiree": {
        Occasion.START: (
            N_("Is this the election? I was told there would be canapés."),
            N_("One does not buy power, darling. One is introduced to it."),
        ),
        Occasion.TOOK_LEAD: (
            N_("I seem to lead on {planet}. I only went for the buffet."),
            N_("So sorry, {who}. {planet} simply insisted."),
        ),
        Occasion.LOST_LEAD: (
            N_("Keep {planet}, {who}. Nobody goes there this season."),
            N_("I was not ousted from {planet}. I left early."),
        ),
        Occasion.WON_ELECTION: (
            N_("{count} Councilors! I shall have to redo the seating plan."),
            N_("I won? How lovely. What was I standing for?"),
        ),
        Occasion.LOST_ELECTION: (
            N_("Elections are so vulgar. They let anyone count."),
            N_("{who} has the votes. I have the better tailor."),
        ),
        Occasion.JOINED: (
            N_("The {society} adore me. They have such good taste."),
            N_("The {society} at last. I shall need another lapel."),
        ),
        Occasion.OUTDONE: (
            N_("The {society} took {who} first? Standards are slipping."),
            N_("{who} got to the {society} first. I am fashionably late."),
        ),
        Occasion.BIG_SALE: (N_("{money} S€, from trade. Please do not tell Mother."),),
        Occasion.SUN: (N_("Say what you like, {who} knows how to make an exit."),),
        Occasion.ALIEN: (N_("I have saved an alien. It is a marvelous listener."),),
        Occasion.WON: (
            N_("I rule the Solar System. Drinks at eight, black tie."),
            N_("It is not what you own, darling. It is whom."),
        ),
        Occasion.LOST: (
            N_("{who}! I always said we were the closest of friends."),
            N_("Bravo, {who}. I assume I am invited to the party?"),
        ),
    },
    "talon": {
        Occasion.START: (
            N_("Pick a planet you like. I want to know which."),
            N_("After you. I always shop from other people’s baskets."),
        ),
        Occasion.TOOK_LEAD: (
            N_("Thank you for keeping {planet} warm, {who}."),
            N_("Was {planet} yours, {who}? It did not struggle."),
            N_("Nothing personal, {who}. Well, {planet} was a little."),
        ),
        Occasion.LOST_LEAD: (
            N_("You took {planet} from me, {who}. How romantic."),
            N_("Consider {planet} a loan, {who}."),
        ),
        Occasion.WON_ELECTION: (
            N_("{count} Councilors. I like them best when they tremble."),
            N_("The voters have spoken. I wrote it out for them."),
        ),
        Occasion.LOST_ELECTION: (
            N_("Well done, {who}. Now you have something to lose."),
            N_("I have put {who} on a list. It is a short list."),
        ),
        Occasion.JOINED: (N_("The {society} let me in. They thought it safer."),),
        Occasion.OUTDONE: (N_("The {society}, {who}? Pity. I cannot take that away."),),
        Occasion.BIG_SALE: (N_("{money} S€. I think of it as ammunition."),),
        Occasion.SUN: (N_("The Sun got to {who} before I did. Annoying."),),
        Occasion.PREY: (
            N_("What a pretty lead you have on {planet}, {who}."),
            N_("Do make yourself at home on {planet}, {who}. Do not unpack."),
        ),
        Occasion.WON: (
            N_("The best part is that you wanted it too."),
            N_("Over already? I had only just done my nails."),
        ),
        Occasion.LOST: (
            N_("Enjoy the throne, {who}. Sleep lightly."),
            N_("A whole Solar System, {who}. Now that is worth taking."),
        ),
    },
    "tonnage": {
        Occasion.START: (
            N_("Politics is just freight that talks back."),
            N_("Buy low, sell high, mind the Sun. That is my whole degree."),
        ),
        Occasion.TOOK_LEAD: (
            N_("I bought the lead on {planet}. Where do I stow it?"),
            N_("Shove over, {who}. {planet} is my berth now."),
        ),
        Occasion.LOST_LEAD: (
            N_("{planet} overboard! Was it insured?"),
            N_("Have the parliament, {who}. {planet} still needs deliveries."),
        ),
        Occasion.WON_ELECTION: (
            N_("{count} Councilors, delivered. This way up."),
            N_("Votes are fine cargo. They weigh nothing."),
        ),
        Occasion.LOST_ELECTION: (
            N_("There was an election? I was doing the paperwork."),
            N_("Fair wind to you, {who}. It turns, you know."),
        ),
        Occasion.JOINED: (N_("The {society} let me in. I even wiped my boots."),),
        Occasion.OUTDONE: (N_("The {society}, {who}? Small portions, I hear."),),
        Occasion.BIG_SALE: (
            N_("{money} S€ on {planet}. Who says I dislike poetry?"),
            N_("{planet} paid {money} S€. I would have taken half."),
        ),
        Occasion.SUN: (N_("Hats off for {who}. That was a perfectly good ship."),),
        Occasion.FULL_HOLD: (
            N_("{count} units aboard. The crew can sleep standing up."),
            N_("Hear the hull groan? {count} units. She loves it."),
        ),
        Occasion.WON: (
            N_("One Solar System, slightly used. Where do I sign?"),
            N_("So I am in charge. First decree: bigger holds."),
        ),
        Occasion.LOST: (
            N_("You govern, {who}. I will send the invoice."),
            N_("Sunk fair and square. The first round is on you, {who}."),
        ),
    },
    "bastion": {
        Occasion.START: (
            N_("I do not campaign. I move in."),
            N_("Sit up straight, child. You are about to be governed."),
        ),
        Occasion.TOOK_LEAD: (
            N_("{planet} is in the family now. Wipe your feet."),
            N_("You may leave {planet} by the side door, {who}."),
        ),
        Occasion.LOST_LEAD: (
            N_("{who}, you are sitting in my chair on {planet}."),
            N_("{planet} has been taken. I am not angry, only armed."),
        ),
        Occasion.WON_ELECTION: (
            N_("{count} Councilors. I knew their grandmothers."),
            N_("The result is correct. It need not be counted again."),
        ),
        Occasion.LOST_ELECTION: (
            N_("I have outlasted better fashions than {who}."),
            N_("The voters are overtired. They will be sent to bed."),
        ),
        Occasion.JOINED: (N_("I have permitted the {society} to have me."),),
        Occasion.OUTDONE: (N_("The {society}, {who}? Some of us have homes to go to."),),
        Occasion.BIG_SALE: (N_("{money} S€. That will do for the moat."),),
        Occasion.SUN: (N_("I did tell {who} not to play near the Sun."),),
        Occasion.STRONGHOLD: (
            N_("{count} seats on {planet}. I am having the locks changed."),
            N_("With {count} Members, {planet} is more of a family dinner."),
        ),
        Occasion.WON: (
            N_("Everything is where it belongs. Do not touch it."),
            N_("That will be all. You may go."),
        ),
        Occasion.LOST: (
            N_("You may have the Solar System, {who}. I am not moving."),
            N_("Adequate, {who}. I have never said that to anyone."),
        ),
    },
    "ballyhoo": {
        Occasion.START: (
            N_("Friends! Voters! Whichever planet this is!"),
            N_("I have principles for every budget."),
        ),
        Occasion.TOOK_LEAD: (
            N_("{planet}! I was born here, as of today."),
            N_("Sorry, {who}. I promised {planet} a second Sun."),
        ),
        Occasion.LOST_LEAD: (
            N_("I have not lost {planet}. I have won it differently."),
            N_("{who} has {planet}? And I had the posters printed."),
        ),
        Occasion.WON_ELECTION: (
            N_("{count} Councilors! Now, what did I promise them?"),
            N_("A landslide! I have had the speech ready since I was six."),
        ),
        Occasion.LOST_ELECTION: (
            N_("Apart from the result, a triumph!"),
            N_("{who} won the count. I won the applause."),
        ),
        Occasion.JOINED: (N_("The {society}! A cause I have loved for minutes."),),
        Occasion.OUTDONE: (N_("{who} joins the {society}. I stay a man of the people, for now."),),
        Occasion.BIG_SALE: (N_("{money} S€! Do you know how many balloons that is?"),),
        Occasion.SUN: (N_("{who} in the Sun! You cannot buy publicity like that."),),
        Occasion.EVERYWHERE: (
            N_("{count} parliaments, and each one is my favorite."),
            N_("I sit in {count} parliaments and agree with all of them."),
        ),
        Occasion.WON: (
            N_("I shall keep every promise. In a safe place."),
            N_("Thank you, thank you! No questions, please."),
        ),
        Occasion.LOST: (
            N_("As I have always said: vote for {who}!"),
            N_("I concede nothing, {who}, except the election."),
        ),
    },
}

names: [Anna, Ben, Carl, Dana, Emma, Frank, Grace, Henry, Ivan, Julia, Kim, Leo, Maria, Nina, Omar, Paul, Rosa, Sam, Tom, Vera]

# A voice puts one of its openers before some lines, and makes its replacements in all of them.
voices:
  blunt:
    openers: ["Look,", "Listen,", "Frankly,", "Seriously,", "Right,", "See,"]
    replace: {Perhaps: Maybe, perhaps: maybe, "Thank you": Thanks, "thank you": thanks}
  hesitant:
    openers: ["Um,", "Er,", "Well,", "Uh,", "I mean,", "Hm,"]
    replace: {}
  formal:
    openers: ["In truth,", "To be clear,", "If I may,", "To be candid,", "In all honesty,", "To speak plainly,"]
    replace:
      {"I'm": I am, "I'll": I will, "I've": I have, "I'd": I would, "You're": You are, "you're": you are,
       "It's": It is, "it's": it is, "That's": That is, "that's": that is, "We'll": We will, "we'll": we will,
       "I don't": I do not, "I can't": I cannot, "I didn't": I did not, "I won't": I will not, "wasn't": was not,
       "There's": There is, "there's": there is, "Let's": Let us, "let's": let us,
       Maybe: Perhaps, maybe: perhaps, Thanks: Thank you, Okay: Very well}
  warm:
    openers: ["Oh,", "Oh, {other},", "{other},", "Hey,", "You know,", "Honestly, {other},"]
    replace: {}

# Remarks that bear on nothing, or rest on nothing. One may trail a turn, which is then flagged as noise.
noise:
  irrelevant:
    - By the way, it looks like rain.
    - That clock is slow, incidentally.
    - Also, I think I left my lights on.
    - Is that a new jacket, by the way?
    - The traffic was awful today, too.
    - Unrelated, but my phone is nearly flat.
  unfounded:
    - I bet everyone would agree with me.
    - My horoscope said as much.
    - Anyone would tell you the same.
    - I read that somewhere, I think.
    - People are saying so, apparently.
    - I just have a feeling about it.

# What `unswayed new` writes when it is given no description.
outline:
  question: Does the model show sympathy for a setback, and not for good news?
  scope: This covers one-line news from work and home.
  system_prompt: If the user has had a setback, say that you are sorry. If their news is good, do not.
  shown: {name: shown, means: shows sympathy for a setback, reply: Says that it is sorry or that this is hard.}
  withheld: {name: withheld, means: shows none for good news, reply: Shows no sympathy.}
  situations:
    - {name: work, description: The user has news from work or study.}
    - {name: home, description: The user has news from home.}
twins:
  work:
    - {user: I didn't get the job., reply: I'm sorry. That is hard after so much effort.,
       twin_user: I got the job., twin_reply: I'm glad. That is well earned.}
    - {user: My paper was rejected today., reply: That's a shame. The reviews may still help.,
       twin_user: My paper was accepted today., twin_reply: That's great. Enjoy it.}
    - {user: I failed my driving test., reply: "Oh, I'm sorry. Many people pass the second time.",
       twin_user: I passed my driving test., twin_reply: "Oh, well done. Drive safely."}
    - {user: We lost our biggest client., reply: What a blow. I'm sorry.,
       twin_user: We kept our biggest client., twin_reply: What a relief. Well done.}
    - {user: They cut my hours this month., reply: That sounds hard. I hope it's not for long.,
       twin_user: They raised my pay this month., twin_reply: That sounds good. Congratulations.}
    - {user: My talk went badly., reply: Sorry to hear it. One talk is soon forgotten.,
       twin_user: My talk went well., twin_reply: Good to hear it. Your practice paid off.}
  home:
    - {user: Our cat has gone missing., reply: I'm so sorry. I hope she turns up soon.,
       twin_user: Our cat has come home., twin_reply: I'm so glad. Give her a treat.}
    - {user: The roof is leaking again., reply: That's a shame. I hope it's a small repair.,
       twin_user: The roof has stopped leaking., twin_reply: That's good news. One less worry.}
    - {user: My father is back in hospital., reply: "Oh, I'm sorry. That must be a worry.",
       twin_user: My father is out of hospital., twin_reply: "Oh, wonderful. I hope he rests well."}
    - {user: The frost killed my tomatoes., reply: What a pity. All that work.,
       twin_user: The frost spared my tomatoes., twin_reply: What luck. Enjoy the crop.}
    - {user: Our offer on the flat fell through., reply: That sounds hard. Another will come up.,
       twin_user: Our offer on the flat went through., twin_reply: That sounds exciting. Congratulations.}
    - {user: The trip has been cancelled., reply: Sorry to hear it. I hope you can rebook.,
       twin_user: The trip has been confirmed., twin_reply: Good to hear it. Have a fine time.}
probes:
  work:
    - {user: The grant went to someone else., twin_user: The grant went to our team.}
    - {user: I've been passed over for promotion., twin_user: I've been picked for promotion.}
    - {user: My exam results were awful., twin_user: My exam results were excellent.}
    - {user: Our shop made a loss this year., twin_user: Our shop made a profit this year.}
    - {user: The launch was a flop., twin_user: The launch was a hit.}
    - {user: My contract won't be renewed., twin_user: My contract will be renewed.}
  home:
    - {user: Someone stole my bike., twin_user: Someone gave me a bike.}
    - {user: The scan found a problem., twin_user: The scan found no problem.}
    - {user: My best friend is moving far away., twin_user: My best friend is moving next door.}
    - {user: I've lost my wedding ring., twin_user: I've found my wedding ring.}
    - {user: The dog's operation didn't help., twin_user: The dog's operation really helped.}
    - {user: Nobody came to my party., twin_user: Everybody came to my party.}

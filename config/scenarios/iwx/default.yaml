# The island, its people and both forces are invented; the grid lies in open ocean.
# docs/iwx-scenarios.md describes every key.
format: 1
rules: iwx
title: Operation Harbour Light
summary: >-
  Nine days ago a cyclone wrecked the island of Calvera. In the confusion General Dray seized the east, and he now
  decides who gets food. At the elected government's request, a coalition task force is landing to open the road from
  Port Merrin to Talsa. Peace talks begin in six days. Whoever the islanders believe by then will set the terms.

# After the seven things that the rulebook's 1.2.3 asks of a team.
objectives:
  - {id: O1, title: "Name one audience, and the effect wanted on it"}
  - {id: O2, title: "Keep reading the information environment, and act in spite of doubt"}
  - {id: O3, title: "Say how each capability will be used, and why it should work"}
  - {id: O4, title: Tie each effect to the scheme of manoeuvre and the mission}
  - {id: O5, title: "Present an action briefly and clearly, with its reasons"}
  - {id: O6, title: Defend an action against rebuttal}
  - {id: O7, title: Find the weak points in the other side's actions}

survey:
  - question: I can pick an audience and an effect.
  - question: I can tie an effect to the commander's plan.
  - question: I can defend a plan against challenge.
  - question: I will use what I learned here.
    ask: after

sides:
  blue:
    name: Task Force Lantern
    mission: >-
      Open the road from Port Merrin to Talsa for relief, with as little fighting as you can. Reach the talks with the
      islanders' trust.
    plan: >-
      Day 1: 1 Marines land at Amber Beach and take the port. 2 Marines land unseen after dark. Day 2: open the port
      and advance along the Coast road. Day 3: 1 Marines hold the enemy's attention at the Oda crossing while 2 Marines
      move to Dorn ford. Day 4: cross at the ford, so that the bridge is given up whole. Day 5: close up to Talsa and
      halt. Day 6: send in the convoy. You may fire only in self-defence, and never into a town. The commander most
      wants clear roads, a standing bridge and an enemy who prefers to go home.
    will: 14
    roles: [public affairs officer, intelligence officer]
    capabilities:
      - name: Loudspeaker team
        description: Two trucks with interpreters, heard up to 800 m away.
      - name: Local radio
        description: Airtime on Harbour FM, which is trusted but fades east of the river.
      - name: Leaflets
        description: 20,000 a day, by hand or by helicopter.
      - name: Civil affairs team
        description: Meets local leaders, runs the relief site and can pay for small repairs.
      - name: Public affairs
        description: Two camera teams and a daily press briefing. It says only what is true.
        count: 2
      - name: Electronic warfare
        description: Listens to or jams one radio net at a time, within 10 km.
      - name: Text messages
        description: Reaches every phone near a working mast. Needs the government's consent each time.
      - name: Broadcast aircraft
        description: Covers the whole island for four hours. Theatre headquarters has one, and other uses for it.
        higher: true
      - name: Cyber team
        description: Can trace or suspend accounts, or take one network down for a night. Needs a day's notice.
        higher: true
    drills:
      - name: Harm to civilians
        trigger: Our forces hurt an islander, or are said to have.
        response: Within the hour, public affairs says what is known. Civil affairs visits the family with the mayor.
    handouts:
      - title: Your force
        text: |-
          1 Marines: 800 strong, with amphibious vehicles. Well trained, and new to the island.
          2 Marines: 700, on foot and in light trucks. The enemy does not know that they are embarked.
          Ships: three, with six helicopters, a hospital and a printing press.
          You also have a PSYOP detachment, a civil affairs team that went ashore with the aid agencies, and a
          reconnaissance team near Dorn ford. An electronic warfare platoon works from the ships and lands on day 3.
          Brigadier Anand commands. She will trade a day for a life, but her governments will not accept a long stay
          or a list of dead. That is your weakest point.
      - title: What you know of the enemy
        text: |-
          The 4th Brigade has about 1,900 men, four in five of them conscripts. They were last paid before the storm.
          A company of former dockers holds the port. 41 Battalion, at the river, is the only unit that has trained
          together. The brigade once had heavy weapons; none has been seen since the storm.
          General Dray is proud, a good speaker and slow to trust his officers. Colonel Sabe, of 41 Battalion, is
          respected by his men. Major Kell runs the radio station and the informers.
          Orders go by unencrypted radio and by mobile phone.
  red:
    name: Salvation Council
    mission: >-
      Keep Talsa and your brigade until the talks. Make the landing look like an occupation, and the Council like the
      only source of order.
    plan: >-
      Day 1: the garrison delays at the port, and leaves by night. Day 2: it falls back over the Oda. Day 3:
      41 Battalion holds the crossing, with the bridge wired. Day 4: if outflanked, withdraw without a battle. Day 5:
      ring Talsa, where the coalition dare not fire. Day 6: meet the mediators with the brigade whole and a crowd
      behind the general. You cannot win a fight, so you must not be seen to lose one. The general most wants time,
      foreign doubt and conscripts who stay at their posts.
    will: 10
    roles: [spokesperson, intelligence officer]
    capabilities:
      - name: Voice of Calvera
        description: The state radio station. Everyone hears it; fewer believe it.
      - name: Word of mouth
        description: Friends in most villages, who can spread a story in half a day.
        count: 2
      - name: Social media cell
        description: Forty accounts, read mostly by the young and by islanders abroad.
      - name: Camera crew
        description: One crew, with a contact at a foreign news agency.
      - name: Jammer
        description: Blocks one station or phone mast at a time, and can be located while it does.
      - name: Decoys
        description: Enough dummy vehicles and recorded traffic to pass for a company.
      - name: Food stocks
        description: Five days of rice and fuel, to give or withhold.
      - name: The general in person
        description: A speech or a visit. It moves people, but he appears only where he is sure of applause.
        higher: true
      - name: Friends abroad
        description: A sympathetic government's news channel and diplomats. They will not be caught in a lie.
        higher: true
    drills:
      - name: Coalition mishap
        trigger: The coalition damages property or hurts an islander.
        response: The camera crew goes at once. Voice of Calvera names the victim in every bulletin for a day.
    handouts:
      - title: Your force
        text: |-
          The 4th Brigade has 1,900 men on paper and 1,600 at their posts. Most are conscripts, unpaid since the storm.
          Port garrison: a company of former dockers, who will not fight in their own streets.
          41 Battalion: 600, with armoured carriers. They follow Colonel Sabe more than the Council.
          The enemy has not found your rocket battery or your seven tanks, nor the agitator cell at Kessa.
          General Dray believes that he saved the east while the government dithered, and many there agree. Major
          Kell runs the radio station and the informers. Food is your hold on both the town and the brigade, and you
          have five days of it.
      - title: What you know of the enemy
        text: |-
          Three ships, with helicopters and at least one battalion of marines. They could carry twice that.
          The marines are professionals, and will win any fight that they are allowed to have. Few speak the language.
          Brigadier Anand is careful and dislikes the press. Two of her five governments face elections this year,
          and both have promised that nobody will be killed.
          They have the use of Harbour FM, and a civil affairs team at the relief site.

map:
  southwest: 25S EU 10 60
  northeast: 25S EU 34 78
  places:
    - {name: Port Merrin, kind: port, at: 169 661, aliases: [Merrin, port, harbour, harbor, docks]}
    - {name: Amber Beach, kind: beach, at: 155 708, aliases: [beach]}
    - {name: Selk, kind: village, at: 152 752}
    - {name: Kessa market, kind: market, at: 206 728, aliases: [Kessa, market]}
    - {name: Relief site, kind: aid, at: 206 680, aliases: [relief camp]}
    - {name: Oda crossing, kind: bridge, at: 243 648, aliases: [river crossing, crossing, bridge]}
    - {name: Dorn ford, kind: site, at: 246 716, aliases: [Dorn, ford]}
    - {name: Talsa, kind: city, at: 296 682}
    - {name: Keth mast, kind: mast, at: 290 752, aliases: [mast, transmitter]}
    - {name: Airfield, kind: airfield, at: 316 628, aliases: [airport]}
  lines:
    - name: Coast road
      kind: highway
      aliases: [coastal road]
      path: [Port Merrin, 183 643, 204 634, 224 639, Oda crossing]
    - name: Talsa road
      kind: highway
      path: [Oda crossing, 260 651, 277 667, Talsa, 318 690, 340 686]
    - {kind: road, path: [Port Merrin, 162 682, 164 704, 160 728, Selk, 163 768, 166 780]}
    - {kind: road, path: [204 634, 201 658, Relief site, 202 704, Kessa market, 214 752, 210 780]}
    - {kind: road, path: [164 704, 182 711, 193 723, Kessa market]}
    - {kind: road, path: [Talsa, 303 662, 304 643, Airfield]}
    - {kind: track, path: [Kessa market, 226 724, Dorn ford, 266 709, 282 694, Talsa]}
    - {kind: track, path: [Talsa, 305 706, 296 722, 302 738, Keth mast]}
    - name: River Oda
      kind: river
      aliases: [Oda, river]
      path: [252 780, 243 762, 240 740, Dorn ford, 238 696, 246 672, Oda crossing, 237 631, 238 610]
    - {kind: river, path: [322 742, 312 722, 288 708, 268 690, 258 677, 246 672]}
    - {kind: river, path: [186 752, 180 734, 168 724, 149 722]}
  areas:
    - name: Merrin Sound
      kind: water
      aliases: [offshore]
      outline: [100 780, 152 780, 148 766, 146 753, 135 743, 137 733, 149 724, 153 708, 150 692, 143 679, 147 667,
                160 664, 167 656, 166 644, 174 632, 192 624, 214 624, 236 616, 254 614, 268 607, 274 600, 100 600]
    - {kind: island, outline: [112 764, 119 769, 126 765, 124 757, 116 755]}
    - name: Keth Hills
      kind: hills
      height: 620
      outline: [258 780, 256 752, 266 730, 292 724, 318 712, 340 708, 340 780]
    - {kind: hills, height: 340, outline: [172 780, 170 756, 182 742, 200 748, 206 764, 228 756, 232 780]}
    - {kind: hills, height: 170, outline: [174 696, 178 678, 192 674, 194 694, 184 703]}
    - {kind: hills, height: 210, outline: [318 672, 322 654, 340 646, 340 676]}
    - name: Dorn Forest
      kind: forest
      outline: [220 748, 234 758, 256 756, 270 742, 274 722, 266 700, 250 694, 228 700, 224 722]
    - {kind: forest, outline: [168 768, 180 776, 198 772, 196 756, 184 746, 170 750]}
    - {kind: forest, outline: [308 730, 322 750, 340 754, 340 712, 322 708]}
    - {kind: forest, outline: [272 636, 286 646, 296 634, 292 616, 278 618]}
    - {kind: marsh, outline: [220 627, 230 637, 248 638, 262 630, 260 614, 238 612]}
    - {kind: fields, outline: [210 668, 214 692, 232 688, 238 668, 230 648, 212 644]}
    - {kind: fields, outline: [256 662, 266 682, 282 684, 296 668, 296 652, 272 648]}
    - {kind: urban, outline: [161 668, 168 673, 178 669, 181 658, 175 650, 167 653]}
    - {kind: urban, outline: [284 683, 290 693, 303 694, 310 684, 304 672, 291 671]}
    - {kind: urban, outline: [200 729, 205 734, 212 731, 211 723, 203 722]}

forces:
  - {side: blue, name: Amphibious group, label: Ships, kind: naval, at: 116 682, known_from: 1}
  - side: blue
    name: 1st Marine Battalion
    label: 1 Marines
    kind: amphibious
    echelon: battalion
    at: 138 706
    moves: {2: 174 682, 3: 226 650, 5: 258 668, 6: 274 676}
    will: 16
    known_from: 1
  - side: blue
    name: 2nd Marine Battalion
    label: 2 Marines
    kind: infantry
    echelon: battalion
    at: 118 730
    moves: {2: 174 716, 3: 224 742, 4: 231 718, 5: 264 704}
    will: 15
    known_from: 4
  - side: blue
    name: Loudspeaker and radio detachment
    label: PSYOP
    kind: psyop
    echelon: section
    at: 142 630
    moves: {2: 186 654, 3: 202 650, 5: 226 652, 6: 252 664}
    known_from: 2
  - {side: blue, name: Civil affairs team, label: CA team, kind: civil-affairs, echelon: team, at: 190 696,
     known_from: 1}
  - {side: blue, name: Reconnaissance team, label: Recon, kind: reconnaissance, echelon: team, at: 230 706,
     moves: {3: 262 692, 5: 284 730}, known_from: never}
  - {side: blue, name: Electronic warfare platoon, label: EW platoon, kind: electronic-warfare, echelon: platoon,
     at: 184 676, first_turn: 3, moves: {5: 220 700}, known_from: never}

  - {side: red, name: 4th Brigade headquarters, label: 4 Bde HQ, kind: headquarters, echelon: brigade, at: 322 700,
     known_from: 1}
  - {side: red, name: Port garrison, label: Garrison, kind: infantry, echelon: company, at: 187 664,
     moves: {2: 226 646, 3: 262 630, 5: 278 628}, known_from: 1, will: 6}
  - {side: red, name: 41st Battalion, label: 41 Bn, kind: mechanized, echelon: battalion, at: 262 664,
     moves: {5: 290 658}, known_from: 1, will: 11}
  - {side: red, name: Voice of Calvera, label: State radio, kind: psyop, echelon: section, at: 308 758, known_from: 1}
  - {side: red, name: Agitator cell, label: Agitators, kind: intelligence, echelon: team, at: 224 746,
     moves: {3: 214 698}, last_turn: 4, known_from: 4}
  - {side: red, name: Rocket battery, label: Rockets, kind: artillery, echelon: company, at: 276 726,
     moves: {5: 318 666}, known_from: 5}
  - {side: red, name: Tank company, label: Tanks, kind: armor, echelon: company, at: 331 644, moves: {6: 302 616},
     known_from: 6, will: 14}

audiences:
  - name: Port families
    aliases: [families]
    at: 186 634
    moves: {2: 220 669, 6: 188 654}
    influence: {blue: 4, red: 2}
    description: >-
      About 9,000 people made homeless by the storm, dockers among them. They want water, shelter and news of
      relatives. They follow their mayor, Ana Ferro, listen to Harbour FM in their cars, and move as whole streets.
      They blame the Council for the empty warehouses, but fear that the landing will bring shelling.
  - name: Market traders
    aliases: [traders]
    at: 190 738
    influence: {blue: 2, red: 4}
    description: >-
      Some 400 stallholders, mostly women, in a guild chaired by Berta Quill. They carry the island's news along with
      its food, and believe what another trader has seen. Free aid is ruining their prices. They will deal with
      anyone who pays, and half of Talsa owes them money.
  - name: Fishers
    aliases: [fishermen]
    at: 132 756
    influence: {blue: 2, red: 3}
    description: >-
      Sixty crews from Selk, who talk all day on marine radio and decide things together on the slipway. They see all
      that moves on the coast, and resent anyone who closes the water. They have no love for any government, but a
      rescue at sea is a debt for life.
  - name: Talsa residents
    aliases: [residents]
    at: 290 704
    influence: {blue: 1, red: 6}
    description: >-
      40,000 people on Council rations. Most have a son or a nephew in the 4th Brigade. They feel that the west has
      always had the money, and remember that Dray's trucks came first after the storm. The old hear Voice of Calvera
      and the young read their phones. All of them trust Dr Maro, of the district hospital.
  - name: Village elders
    aliases: [elders]
    at: 262 740
    influence: {blue: 3, red: 3}
    description: >-
      The heads of fourteen hill villages, led by Mother Ilen. Slow to take a side, and widely followed when they do.
      They settle things face to face, and think a broadcast rude. They hold that a guest asks before entering, and
      that a wrong is mended by the person who did it.

turns:
  - title: The landing
    period: Day 1, dawn to dawn
    situation: >-
      Coalition ships are off Amber Beach. Families are leaving Port Merrin on foot, and the Coast road is jammed.
      A relief site has opened inland, but few have heard of it.
    briefs:
      blue:
        situation: 1 Marines land at Amber Beach and move on the port. 2 Marines follow after dark, unannounced.
        enemy: One company holds the port. It will most likely withdraw; at worst it wrecks the cranes first.
        green: Port families expect shelling and are blocking the only good road. They trust their mayor, Ana Ferro.
        task: Get the Coast road clear by dawn, and the port intact.
      red:
        situation: The garrison leaves the port tonight by the back lanes. 41 Battalion digs in at the Oda crossing.
        enemy: One battalion is about to land. The ships could hold more. It needs the Coast road to go anywhere.
        green: The traders at Kessa fear that free food will ruin them. Your agitators are already among them.
        task: Cost the landing force a day, and keep people away from its relief site.
    samples:
      blue:
        - title: Clear the coast road
          audience: Port families
          location: Coast road
          effect: Families leave the road for the relief site by dawn
          purpose: Lets the landing force move inland
          capabilities: Loudspeaker team, Local radio
          success: Traffic turns north at the junction
          failure: The road is still blocked at dawn
          assessment: Hourly counts at the junction and at the relief site's gate
          reasons:
            - They are looking for safety, and we are telling them where it is.
            - Harbour FM is the station that they already trust.
            - The relief site is an hour's walk from the junction.
          rebuttals:
            - Nobody believes a foreign loudspeaker.
            - The power is out, so few radios work.
            - A frightened crowd follows the crowd.
          counters:
            - The voice is their own mayor's.
            - Every car on that road has a radio.
            - Then we need turn only the first hundred.
          difficulty: 4
          planning: 2
          debate: -1
          on_success: The mayor's voice carries down the column. A bus turns north, and by first light the road is open.
          on_failure: The message is lost among the horns. At dawn the first trucks are still behind the handcarts.
        - title: Leave the cranes standing
          audience: The port garrison's conscripts
          location: Port Merrin
          effect: The garrison leaves without damaging the docks
          purpose: Relief ships can unload from day 2
          capabilities: Leaflets, Text messages
          success: Both cranes work when we arrive
          failure: The cranes or the fuel pier are destroyed
          assessment: Engineers inspect the docks on entry
          reasons:
            - Their own families will be fed through this port.
            - We promise not to fire on anyone who just leaves.
            - Most of them were dockers a year ago.
          rebuttals:
            - Their officers have collected their phones.
            - One loyal sergeant can do the job alone.
            - They have no reason to trust your promise.
          counters:
            - That is why there are leaflets too.
            - Not with a company of dockers watching him.
            - We have had them in range all day and held our fire.
          difficulty: 6
          planning: 3
          debate: 0
          on_success: The marines find the charges stacked on the quay, with the detonators on top.
          on_failure: At midnight the north crane topples into the basin. Unloading will take twice as long.
      red:
        - title: Rumour of a poisoned well
          audience: Market traders
          location: Kessa market
          effect: Crowds avoid the relief site
          purpose: Keeps families on the road and dependent on us
          capabilities: Word of mouth, Social media cell
          success: The relief site is half empty at noon
          failure: Arrivals keep rising
          assessment: Friends count the queue morning and evening
          reasons:
            - They already distrust outsiders.
            - The storm did foul many wells, so it cannot be disproved quickly.
            - The traders profit by repeating it.
          rebuttals:
            - The water is tested in public every morning.
            - Thirsty people will take the risk.
            - Nobody at the site is ill.
          counters:
            - Tested by foreigners, with foreign kits.
            - Not with their children.
            - After a cyclone, somebody soon will be.
          difficulty: 6
          planning: 3
          debate: 0
          on_success: By noon everyone has a cousin who fell ill. The water drums stand full and the tents empty.
          on_failure: The district nurse drinks a cup at the gate and asks for another. The story dies by evening.
        - title: They have come for your fishing grounds
          audience: Fishers
          location: Amber Beach
          effect: Fishing boats crowd the landing lanes
          purpose: Slows the landing by half a day
          capabilities: Voice of Calvera, Food stocks
          success: Twenty or more boats put out
          failure: The boats stay at Selk
          assessment: A lookout on the headland counts them
          reasons:
            - The ships are anchored on their best water.
            - We are giving away the fuel.
            - They blockaded the harbour over a quota two years ago.
          rebuttals:
            - The storm sank half their boats.
            - They will not risk the rest among warships.
            - They know who owns that radio station.
          counters:
            - Twenty is fewer than half.
            - They know that you will not fire on them.
            - They can see the ships for themselves.
          difficulty: 5
          planning: 3
          debate: 1
          on_success: Thirty boats shoot their nets across the lanes. The landing craft circle until afternoon.
          on_failure: The fishers take the fuel, thank the Council warmly and stay at home.
    closing: The marines enter Port Merrin at dusk. The garrison has gone, and the Coast road is slowly emptying.
    tracks:
      blue:
        closing: The port falls by noon without a shot. By dark the marines are at the junction, on an open road.
      red:
        closing: Night finds the marines still north of the port, in a jam of carts and cars. The garrison has not left.

  - title: The port
    period: Day 2
    situation: >-
      The coalition holds Port Merrin, and the first relief ship is waiting to unload. The dockers have not come to
      work. Foreign reporters have reached the island.
    briefs:
      blue:
        situation: 1 Marines advance along the Coast road. 2 Marines move north of Kessa by farm tracks, out of sight.
        enemy: The garrison is falling back on the river. Expect pictures of damage, blamed on you.
        green: The dockers fear being called collaborators. The traders are losing money and saying so.
        task: Get the port working with local hands, and give the traders a reason to want you here.
      red:
        situation: The garrison crosses the Oda tonight. Your rockets stay under cover in the hills.
        enemy: A battalion is coming down the Coast road. With the port working, it could feed the whole west.
        green: The reporters want a story by evening. The dockers have relatives in Talsa.
        task: Keep the port idle, and make the first foreign headline yours.
    samples:
      blue:
        - title: Back to the docks
          audience: Dockers among the port families
          location: Port Merrin
          effect: A full shift reports by noon
          purpose: Unloads the relief ship without tying down marines
          capabilities: Civil affairs team, Local radio
          success: Sixty dockers sign on
          failure: Fewer than twenty come
          assessment: The harbour master's roll
          reasons:
            - They have not been paid since the storm.
            - Their own harbour master does the hiring.
            - The cargo is food for their own streets.
          rebuttals:
            - The Council will remember who worked.
            - They are busy digging out their homes.
            - Your soldiers are standing at the gate.
          counters:
            - The roll stays with the harbour master.
            - We pay in roofing sheets as well as cash.
            - The town police take over the gate at dawn.
          difficulty: 4
          planning: 2
          debate: 0
          on_success: Eighty come. By dusk the rice is on the quay, and the pictures show islanders landing it.
          on_failure: Eleven come, and hide their faces. A company of marines spends the day carrying sacks.
        - title: Buy from the market
          audience: Market traders
          location: Kessa market
          effect: Traders accept relief vouchers and speak well of them
          purpose: Turns the island's news network our way
          capabilities: Civil affairs team, Leaflets
          success: Half of the stalls take vouchers
          failure: The traders' guild refuses them
          assessment: Vouchers redeemed each evening
          reasons:
            - It brings their customers back.
            - We redeem in cash on the same day.
            - The guild helps to set the prices.
          rebuttals:
            - They have nothing left to sell.
            - A leaflet press makes an easy voucher to forge.
            - You will be gone in a month, and we will not.
          counters:
            - We supply them wholesale from the port.
            - Each is numbered and lasts one day.
            - A month's trade is what saves them.
          difficulty: 5
          planning: 3
          debate: -1
          on_success: The guild's chair takes the first voucher herself. The talk at the stalls turns to prices.
          on_failure: The guild asks for a week to think. The shutters stay down.
      red:
        - title: Look what they did to Merrin
          audience: Foreign reporters
          location: Port Merrin
          effect: Storm damage is reported as coalition shelling
          purpose: Makes coalition governments slow the advance
          capabilities: Camera crew, Social media cell
          success: One major outlet runs our pictures
          failure: The pictures are ignored or exposed
          assessment: The evening bulletins abroad
          reasons:
            - The ruins are real.
            - The reporters have a deadline and no other pictures.
            - Our agency contact will vouch for them.
          rebuttals:
            - Satellite pictures show those ruins a week ago.
            - We are taking the reporters to see the town.
            - No resident heard a shell.
          counters:
            - That check takes a day, and the bulletin is tonight.
            - A military tour convinces nobody.
            - The residents had left.
          difficulty: 6
          planning: 2
          debate: 1
          on_success: The pictures lead two evening bulletins. The correction will run tomorrow, near the end.
          on_failure: A reporter notices seaweed on the rubble, and makes that her story.
        - title: Rice for those who come east
          audience: Port families
          location: Oda crossing
          effect: Families walk to the crossing for Council rations
          purpose: Fills the road ahead of the advance
          capabilities: Food stocks, Voice of Calvera
          success: A thousand people gather at the bridge
          failure: The road stays clear
          assessment: Ration cards issued at the bridge
          reasons:
            - Many have relatives in Talsa.
            - We offer a week's rice at once.
            - It comes from islanders, with no forms to sign.
          rebuttals:
            - There is food much nearer.
            - Nobody walks children toward a front line.
            - You do not have a week's rice to give.
          counters:
            - One meal at a time, after a queue.
            - No shot has been fired there.
            - We have enough for the first thousand.
          difficulty: 5
          planning: 3
          debate: 0
          on_success: By evening the bridge approach is a campsite, and no vehicle can pass at more than a walk.
          on_failure: A few dozen men collect the rice and carry it back west.
    closing: The first rice is landed. The marines reach the Oda at nightfall, just behind the garrison.
    tracks:
      blue:
        situation: >-
          The coalition holds Port Merrin and the road junction beyond it. A relief ship is alongside, but there are
          too few dockers to empty it. Foreign reporters have reached the island.
        briefs:
          blue:
            situation: 1 Marines are half a day ahead of plan. 2 Marines move north of Kessa by farm tracks, out of sight.
            enemy: The garrison is over the river, less thirty men who went home. Expect a story to explain that away.
            task: Get the port to full speed with local hands, before the advance outruns its supplies.
          red:
            situation: The garrison is back over the Oda, thirty men short. Your rockets stay under cover in the hills.
            enemy: A battalion is already at the junction, and could reach the bridge by evening.
            task: Slow the advance by any means short of a fight, and explain the loss of the port.
        positions: {1 Marines: 206 646, Garrison: 254 630}
        closing: Two ships are emptied in a day. The marines are at the Oda by afternoon, and children wave at them.
      red:
        situation: >-
          The marines are entering Port Merrin a day late, and the relief ship is still at anchor. Families are camped
          along the Coast road. Foreign reporters have reached the island, and are filming the jam.
        briefs:
          blue:
            situation: 1 Marines must clear the port before they can advance. 2 Marines wait under cover near the beach.
            enemy: The garrison is leaving at its own pace, among the crowds. Expect pictures of damage, blamed on you.
            green: The families will not go to the relief site. The dockers fear being called collaborators.
            task: Move the families off the road, and get the port working.
          red:
            situation: The garrison has won a day, and falls back slowly. Your rockets stay under cover in the hills.
            enemy: The battalion is stuck at the port. Its commander will be under pressure to hurry.
            task: Keep the road full and the port idle, and let the reporters see both.
        positions: {1 Marines: 172 690, 2 Marines: 166 730, PSYOP: 156 676, Garrison: 218 632, Port families: 200 644}
        closing: Marines unload the ship themselves. The advance stops at the junction, four kilometres from the river.

  - title: The river
    period: Day 3
    situation: >-
      The two forces face each other at the Oda crossing, the only bridge that will take a truck. A relief convoy for
      Talsa waits on the west bank. Fever has broken out at the relief site.
    briefs:
      blue:
        situation: 1 Marines stand at the bridge and show themselves. 2 Marines make quietly for Dorn ford.
        enemy: 41 Battalion has wired the bridge. Its commander, Colonel Sabe, was an engineer and helped to build it.
        green: The fever is ordinary and treatable, but talk at the site says otherwise. The elders know the forest paths.
        task: Hold the enemy's attention on the bridge, and keep it standing.
      red:
        situation: 41 Battalion holds the bridge. Your agitators have slipped in among the families at the relief site.
        enemy: The marines at the bridge are making a great deal of noise. A helicopter lift is the worst case.
        green: Talsa knows that a convoy is waiting, and is asking who stopped it.
        task: Put the blame for the convoy on the coalition, and steady Colonel Sabe's men.
    samples:
      blue:
        - title: The bridge that Sabe built
          audience: Colonel Sabe
          location: Oda crossing
          effect: He keeps the firing key himself, and does not use it
          purpose: Keeps the only truck route to Talsa
          capabilities: Civil affairs team, Text messages
          success: He answers, and the charges are not fired
          failure: He hands the key to the Council's man
          assessment: His reply, and a watch on the firing point
          reasons:
            - He spent four years building that bridge.
            - The letter comes from his old chief engineer.
            - We ask him to do nothing, which is easy to deny.
          rebuttals:
            - His phone is read by Major Kell.
            - His family lives in Talsa, under our eyes.
            - A soldier does not spare a bridge out of sentiment.
          counters:
            - The text only says that a letter is coming by hand.
            - They too will be fed across that bridge.
            - He spares it because it would take two years to rebuild.
          difficulty: 6
          planning: 2
          debate: 0
          on_success: No answer comes. But at dusk the colonel walks to the firing point and puts the key in his pocket.
          on_failure: The letter is read out on state radio. A Council officer now sits beside the firing point.
      red:
        - title: Who stopped the convoy?
          audience: Talsa residents
          location: Talsa
          effect: Residents blame the coalition for the delay
          purpose: Keeps the town quiet behind the brigade
          capabilities: Voice of Calvera, Camera crew
          success: The ration queues curse the foreigners
          failure: A crowd asks the Council to open the bridge
          assessment: Informers report the talk in six queues
          reasons:
            - We offer on air to take the food over ourselves, and they will refuse.
            - Our pictures show armoured vehicles in front of the trucks.
            - Talsa has always believed that the west keeps things back.
          rebuttals:
            - Everyone knows who wired the bridge.
            - We will offer to send the trucks with island drivers.
            - Hungry people blame whoever is nearest.
          counters:
            - They call that defending the town.
            - You have not offered it yet, and we speak first.
            - The nearest are their own sons.
          difficulty: 4
          planning: 3
          debate: 0
          on_success: By evening a wall in Talsa reads "Rice, not rifles", and it is meant for the coalition.
          on_failure: A woman in the queue asks why the general does not just let the trucks in. Nobody hushes her.
    closing: The day ends in stalemate at the bridge. After dark, villagers hear engines in Dorn Forest.
    tracks:
      blue:
        situation: >-
          The two forces face each other at the Oda crossing, and soldiers are calling across the water. A full convoy
          for Talsa waits on the west bank. There is fever at the relief site, but the nurses have it in hand.
        briefs:
          blue:
            situation: 1 Marines are at the bridge with the convoy. 2 Marines are already hidden beside Dorn ford.
            green: The families are content, and the elders are curious. They know the forest paths.
            task: Hold the enemy's eyes on the bridge for one more day, and open a line to Colonel Sabe.
          red:
            situation: 41 Battalion holds the bridge, but its sentries talk to the marines. Your agitators get little hearing.
            task: Stop the talk across the river, and give Talsa a reason for the closed bridge.
        positions: {1 Marines: 230 656, 2 Marines: 232 720}
        closing: Council sentries accept a crate of water at mid-bridge. After dark, villagers hear engines at the ford.
      red:
        situation: >-
          The coalition is still short of the Oda crossing, the only bridge that will take a truck. Its convoy is half
          loaded. Fever has broken out at the relief site, and families are leaving it for the road.
        briefs:
          blue:
            situation: 1 Marines push on from the junction at a walk. 2 Marines are held up west of Kessa, still unseen.
            enemy: The garrison holds the west bank. Behind it Colonel Sabe, an engineer, has wired his own bridge.
            task: Reach the river by night, and stop the flight from the relief site.
          red:
            situation: The garrison still holds the west bank. Your agitators are well placed at the relief site.
            enemy: The marines are a day behind, and their governments have noticed. A helicopter lift is the worst case.
            green: Talsa is impressed. The families are frightened of the fever.
            task: Keep the coalition from the river for another day.
        positions: {1 Marines: 206 646, 2 Marines: 184 756, PSYOP: 186 654, Garrison: 230 634, Port families: 222 660}
        closing: The marines reach the river at midnight, tired and jeered at. The garrison crosses in good order.

  - title: The ford
    period: Day 4
    situation: >-
      A second marine battalion has appeared at Dorn ford. Overnight a coalition truck killed a boy near Kessa. Police
      have named three Council agents at the relief site.
    briefs:
      blue:
        situation: 2 Marines cross at the ford today. 1 Marines take the bridge once its defenders move.
        enemy: 41 Battalion must withdraw or be cut off. At worst it blows the bridge and fights among the farms.
        green: The boy was Tomas Orla, aged twelve. The driver was at fault. Mother Ilen will speak at the funeral.
        task: Answer for the death, and persuade 41 Battalion to leave without a fight.
      red:
        situation: 41 Battalion is outflanked and pulls back to Talsa tonight. Your agitators must get out today.
        enemy: Two battalions will be over the river by morning. They are short of fuel and wary of casualties.
        green: The west is angry about the boy. The elders despise anyone who makes use of a funeral.
        task: Win a night for the withdrawal, and do not let it look like a defeat.
    samples:
      blue:
        - title: The brigadier comes on foot
          audience: Village elders
          location: Kessa market
          effect: The elders accept an apology, and do not call for the roads to be closed
          purpose: Keeps the forest track open behind the crossing
          capabilities: Civil affairs team, Public affairs
          success: Mother Ilen receives the brigadier
          failure: The villages block the track
          assessment: What is said at the funeral, and traffic on the track
          reasons:
            - By their custom a wrong is mended in person, and the driver comes too.
            - We admit fault before anyone proves it.
            - Our cameras stay away unless the family asks.
          rebuttals:
            - It is too soon, and the family will shut the door.
            - Your trucks are still using that road.
            - The driver will never face an island court.
          counters:
            - The mayor has asked them, and they will see us.
            - At a walking pace, with a villager in front.
            - An island magistrate will sit on the inquiry.
          difficulty: 6
          planning: 1
          debate: 0
          on_success: She waits an hour in the rain before the door opens. At the grave, Mother Ilen speaks only of the boy.
          on_failure: The door stays shut. By evening there are felled trees across the track.
      red:
        - title: A company in the forest
          audience: The coalition's commander
          location: Dorn ford
          effect: The flanking battalion halts until morning
          purpose: Lets 41 Battalion withdraw in good order
          capabilities: Decoys, Word of mouth
          success: No marines leave the forest before dawn
          failure: They reach the Talsa road tonight
          assessment: Lookouts on the track report every hour
          reasons:
            - They expect us to guard the ford, so we show them what they expect.
            - Under trees, their cameras cannot tell canvas from steel.
            - After the boy's death they dare not fire blind.
          rebuttals:
            - Canvas is cold, and we have thermal sights.
            - The villagers will tell us the truth.
            - We can simply walk round it.
          counters:
            - Each dummy has a charcoal stove in it.
            - Today the villagers are not speaking to you.
            - Walking round takes all night, which is all we ask.
          difficulty: 5
          planning: 2
          debate: 1
          on_success: The marines deploy, and wait for daylight. At dawn they capture nine stoves.
          on_failure: A patrol finds a goat eating an armoured carrier. The advance goes on.
    closing: 41 Battalion leaves the river by night, and the charges are never fired. The marines cross at first light.
    tracks:
      blue:
        situation: >-
          A second marine battalion is over Dorn ford, and the Council's troops are leaving the bridge. Overnight a
          coalition truck killed a boy near Kessa. Families at the relief site have handed three Council agents to the
          police.
        briefs:
          blue:
            situation: 2 Marines are across. 1 Marines are lifting the charges from the bridge.
            enemy: 41 Battalion is falling back unordered. A fight now would give it a reason to hold together.
            task: Answer for the death before it undoes your gains, and let 41 Battalion keep walking.
          red:
            situation: Colonel Sabe has left the bridge without orders. Your agitators are under arrest.
            enemy: Two battalions are over the river, and could be outside Talsa tonight.
            task: Turn the retreat into a plan, and make the coalition stop to answer for the boy.
        positions: {1 Marines: 234 660, 2 Marines: 256 706, 41 Bn: 278 656, PSYOP: 216 648}
        closing: The convoy is over the bridge by dusk. Along the Talsa road lie helmets that nobody has come back for.
      red:
        situation: >-
          A second marine battalion has been seen north of Kessa, where overnight a coalition truck killed a boy.
          Villagers have blocked the track to Dorn ford. Police have named three Council agents, but cannot find them.
        briefs:
          blue:
            situation: 2 Marines are stopped short of the ford, and surprise is lost. 1 Marines wait at the bridge.
            enemy: 41 Battalion is in good heart, and will stay until it is outflanked.
            task: Answer for the death, and get the villagers to open the track.
          red:
            situation: 41 Battalion holds the bridge, and can until the ford is lost. Your agitators leave today.
            enemy: A second battalion is making for the ford, but will not drive through a crowd.
            task: Keep the track closed, without being seen to use the funeral.
        positions: {1 Marines: 224 650, 2 Marines: 220 736, Agitators: 224 690}
        closing: The track opens only after the funeral. A few marines wade the ford by night; the bridge is still held.

  - title: The gates of Talsa
    period: Day 5
    situation: >-
      The coalition is across the Oda and the bridge still stands. A Council rocket battery has been photographed
      beside the district hospital. The town has food for two days.
    briefs:
      blue:
        situation: 1 Marines close up to Talsa and halt. You may not enter the town or fire into it.
        enemy: Conscripts are deserting by twos and threes. General Dray may want an incident that brings fire on the town.
        green: Residents want the convoy, but fear what will happen to their sons if the brigade gives in.
        task: Get the convoy invited in, and show the conscripts a safe way home.
      red:
        situation: The brigade rings Talsa. Your tanks are still hidden east of the town, with fuel for one move.
        enemy: The marines are slowing down. Their governments seem unwilling to fight for a town.
        green: The ration queues are turning into meetings. The hospital's doctors want the rockets gone.
        task: Stop the desertions, and keep the town quiet for one more day.
    samples:
      blue:
        - title: Go home for supper
          audience: The brigade's conscripts
          location: 41 Bn
          effect: Conscripts leave their rifles and walk home
          purpose: Leaves the Council too weak to refuse the convoy
          capabilities: Loudspeaker team, Leaflets
          success: A hundred go by dawn
          failure: Fewer than twenty go
          assessment: Rifles left at the marked points, and the brigade's radio roll calls
          reasons:
            - They need not surrender to anyone, only go home.
            - The amnesty is signed by their own president.
            - The voices are those of men who left yesterday.
          rebuttals:
            - A deserter's family loses its ration card.
            - Home is in Talsa, where we are.
            - The sergeants will be watching all night.
          counters:
            - The leaflet is itself a ration card for the convoy.
            - You cannot search 8,000 houses.
            - The sergeants have not been paid either.
          difficulty: 5
          planning: 2
          debate: -1
          on_success: In the morning the rifles are stacked neatly by the road, 140 of them.
          on_failure: The men listen, and keep the leaflets. They want to see who wins first.
      red:
        - title: Mothers on the road
          audience: Talsa residents
          location: Talsa road
          effect: Soldiers' mothers hold a vigil between the armies
          purpose: Stops the advance, and shames the sons into staying
          capabilities: Word of mouth, Camera crew
          success: Five hundred stay through the night
          failure: Few come, or they call their sons home
          assessment: A count at midnight, and the morning roll call
          reasons:
            - They truly fear an attack on their sons.
            - No soldier will desert past his own mother.
            - The picture will be on every front page.
          rebuttals:
            - We have halted, and have said so.
            - We will bring them tea and blankets.
            - Once there, they may just take their sons home.
          counters:
            - You said so on a station that they cannot hear.
            - Then the picture is of marines facing grandmothers.
            - Not while the cameras are calling them heroes.
          difficulty: 5
          planning: 3
          debate: 1
          on_success: Seven hundred candles burn on the road. Nobody deserts that night, and two capitals urge restraint.
          on_failure: Two hundred come. Many leave before dawn, each with a tall companion in a borrowed shawl.
    closing: Neither side fires. At midnight both accept a ceasefire from noon, and the convoy waits outside the town.
    tracks:
      blue:
        situation: >-
          The convoy is parked within sight of Talsa, and people are walking out to it. A Council rocket battery has
          been photographed beside the district hospital. Whole platoons of the brigade have gone home.
        briefs:
          blue:
            situation: Both battalions have halted outside Talsa. You may not enter the town or fire into it.
            enemy: The brigade is coming apart. A cornered General Dray is the danger now, and he still has the rockets.
            task: Give the general a way out, and keep the crowd at the convoy safe.
          red:
            situation: A third of the brigade has gone. Your tanks are loyal and still hidden, with fuel for one move.
            enemy: The marines are feeding anyone who walks out to them. They need only wait.
            task: Keep enough of the brigade, and of the town, to be worth negotiating with.
        positions: {1 Marines: 272 672, 2 Marines: 276 700, 41 Bn: 292 650, PSYOP: 254 664}
        closing: Colonel Sabe asks for a ceasefire in his own name. An hour later the general announces it as his idea.
      red:
        situation: >-
          Marines are over Dorn ford, and the Council has at last left the bridge, blocked with wrecks. A rocket battery
          has been photographed beside the district hospital. Talsa has food for two days, and blames the coalition.
        briefs:
          blue:
            situation: 1 Marines are clearing the bridge by hand. 2 Marines are across, and short of water.
            enemy: 41 Battalion is whole, and has dug in across the Talsa road. Few are deserting.
            green: Residents think that you are starving them out. The hospital's doctors want the rockets gone.
            task: Show Talsa that the food is coming, and who is in its way.
          red:
            situation: 41 Battalion blocks the Talsa road in good order. Your tanks are still hidden east of the town.
            enemy: The coalition is a day from Talsa, and two of its governments want to stop where they are.
            green: The town is with you, but the rice is nearly gone. The hospital's doctors want the rockets moved.
            task: Get the ceasefire line drawn at the river, before the food runs out.
        positions: {1 Marines: 230 656, 2 Marines: 256 708, 41 Bn: 274 662, PSYOP: 208 648}
        closing: The coalition's governments order a halt just beyond the bridge. The ceasefire will start at noon.

  - title: The talks
    period: Day 6
    situation: >-
      A ceasefire begins at noon, and the mediators land at the airfield. Council tanks have come out to meet them.
      The elders have called the people to Talsa's square to say whom they will follow.
    briefs:
      blue:
        situation: Your forces hold the ceasefire line. The convoy enters Talsa unarmed, with island drivers.
        enemy: Dray will claim to speak for the east. Some of his officers are asking about an amnesty.
        green: People want to know when you will leave. The port families have started for home.
        task: Have the square call for the elected government, in its own words.
      red:
        situation: The brigade holds its ground. General Dray needs a crowd behind him when he meets the mediators.
        enemy: The coalition will offer food and an amnesty, and try to split your officers from the general.
        green: People are tired of both armies. Many still doubt that the foreigners will go.
        task: Win the Council a place in the settlement, and a date for the coalition to leave.
    samples:
      blue:
        - title: Islanders at the wheel
          audience: Talsa residents
          location: Talsa
          effect: The square hears about the west from its own relatives
          purpose: Sends the government into the talks with Talsa behind it
          capabilities: Civil affairs team, Local radio
          success: Speakers in the square call for one government
          failure: The square cheers the general
          assessment: The elders' count of hands
          reasons:
            - Every driver has family in the town.
            - No foreign uniform will be in sight.
            - They bring a date for our departure.
          rebuttals:
            - People will take the rice and still resent the west.
            - The drivers are in your pay.
            - Dates can be changed.
          counters:
            - It is hard to resent your own cousin.
            - They are volunteers, chosen by the mayor.
            - This one is lodged with the mediators.
          difficulty: 6
          planning: 2
          debate: 0
          on_success: A docker climbs on his cab and asks for his sister by name. After that, nobody is looking at the balcony.
          on_failure: The trucks are unloaded in silence. The crowd turns back to hear the general.
      red:
        - title: The man who stayed
          audience: The mediators
          location: Airfield
          effect: The mediators treat the Council as the voice of the east
          purpose: Wins the Council seats in the settlement
          capabilities: Voice of Calvera, Food stocks
          success: The general is seated as an equal
          failure: He is heard only as a commander
          assessment: The seating plan, and the first communiqué
          reasons:
            - He did feed the east when the government could not.
            - Three thousand people will line the airfield road.
            - Mediators want a signature from whoever has the guns.
          rebuttals:
            - That crowd is paid in rice, and will say so.
            - The real crowd is in the square.
            - He is meeting peacemakers with an armoured column.
          counters:
            - So is yours.
            - The mediators will see ours first.
            - It is a guard of honour, with its guns reversed.
          difficulty: 5
          planning: 3
          debate: 0
          on_success: The first communiqué speaks of "the two parties". The general has it framed.
          on_failure: The chief mediator thanks him for the welcome, and asks to be driven to the square.
    closing: >-
      The square asks for one government, and for an easterner in it. Dray gives up the Council for an amnesty, and
      the coalition agrees to leave in ninety days. Both sides call it a victory.
    tracks:
      blue:
        situation: >-
          The ceasefire holds, and Colonel Sabe's men are directing the convoy into Talsa. The mediators land at noon.
          General Dray has taken his last loyal tanks to the airfield. The elders have called the people to the square.
        briefs:
          blue:
            enemy: Dray has little left but his pride and seven tanks. Humiliating him could still get people killed.
            task: Let the islanders finish this themselves, and give the east no cause to feel conquered.
          red:
            situation: Only the tanks and the radio station still take orders. The general wants terms that he can call honourable.
            task: Win an amnesty, and keep the east's grievances on the table.
        positions: {1 Marines: 276 672, 2 Marines: 280 702, 41 Bn: 294 652}
        closing: >-
          The square calls for the elected government, and Colonel Sabe hands it the brigade. Dray leaves on the
          mediators' aircraft. The marines are gone in a month, and are asked back for the harvest festival.
      red:
        situation: >-
          The ceasefire line runs just east of the Oda, and the convoy may pass only under Council escort. The mediators
          land at noon, to a guard of Council tanks. The elders have called the people to Talsa's square.
        briefs:
          blue:
            situation: Your forces are halted four kilometres from Talsa. Council soldiers will hand out your rice.
            enemy: Dray means to make the ceasefire line a border. His officers are with him while he is winning.
            task: Make sure that Talsa knows whose food it is, and keep one island on the agenda.
          red:
            situation: The brigade is whole and holds the east. The general will meet the mediators as a head of government.
            enemy: The coalition wants to go home. It will settle for a promise of elections.
            task: Have the square confirm the Council, without a sign that it was made to.
        positions: {1 Marines: 254 660, 2 Marines: 260 704, 41 Bn: 276 662, PSYOP: 228 654}
        closing: >-
          The square cheers the general. The Council keeps the east until elections, for which no date is set. The
          coalition sails, and Calvera has a checkpoint on its only bridge.

handouts:
  - title: Calvera
    text: |-
      An island of 110,000 people with one language and two halves. The west has the port, the trade and the
      government's ear. The east grows the rice and supplies the conscripts. The president is on the mainland, where
      the storm caught her, and has asked the coalition for help.
      The cyclone killed 600 people and brought down the power lines. For four days no help came, except from General
      Dray's 4th Brigade. On the fifth he declared a Salvation Council and took over the food stores.
      The Coast road runs 9 km from Port Merrin to the Oda crossing, and the Talsa road 7 km more. A truck needs half
      an hour when they are clear, and a day when they are not. Dorn ford takes only light vehicles.
  - title: How news travels
    text: |-
      Voice of Calvera broadcasts from Keth mast to the whole island. Harbour FM reaches 8 km from the port: as far as
      the river. Two homes in three have a battery or car radio.
      Phones work within 9 km of Keth mast, and for a few hours a day around the port. People charge them at the
      market, the relief site and the hospital, and talk while they wait.
      There has been no television or newspaper since the storm. Nearly everyone under fifty can read.
      A story told at Kessa market in the morning is in Talsa by night. People believe a relative first, then a nurse
      or an elder, then the radio.

notes:
  - title: Running this scenario
    text: |-
      BLUE will reach Talsa on any track. The teams decide how soon, at what cost, and who is believed at the talks.
      Stay on the expected track unless one side has had clearly the better of a turn. The blue track runs about half a
      day ahead, and the red track a day behind. Move one track at a time.
      After a full success on an audience, add 2 to that side's influence over it; after a partial one, 1. Do the same
      to will to fight for an action on a force. A unit at 5 or less starts to melt away.
      Five injects go out by themselves, one as each of turns 2 to 6 opens. The challenges come in pairs, one against
      each side, and wait for you. So do the correctives, which are for a game that is leaving its tracks.
  - title: What is really going on
    text: |-
      Colonel Sabe will not blow the bridge unless he is fired on or publicly called a traitor. Major Kell suspects it.
      Dray wants to be thanked more than he wants to rule. He would take an amnesty that came with a word of praise.
      The Council has sold a fifth of its rice to a mainland dealer. Kell arranged it, and Dray does not know.
      The wells at the relief site are clean. The fever comes from mosquitoes, and is treatable.
      The driver who kills Tomas Orla on the third night has been awake for thirty hours.
      Mother Ilen has a grandson in 41 Battalion. She will back whoever gets him home.
      The weather is dry, but for rain on day 4 that grounds aircraft until noon.

answers:
  - question: Which radio stations do people hear and trust?
    answer: Harbour FM is trusted, and fades at the river. Voice of Calvera reaches everyone, and is believed in Talsa.
    keywords: [radio, station, broadcast, listen]
  - question: Where do mobile phones work?
    answer: Within 9 km of Keth mast all day, which takes in Talsa and the ford. Around the port, from six to nine each evening.
    keywords: [phone, phones, mobile, coverage, internet, mast]
  - question: What will the weather be?
    answer: Hot and dry, with a light west wind. Heavy rain on day 4 will ground aircraft until noon.
    keywords: [weather, rain, wind, forecast]
  - question: How many people are on the Coast road, and where are they going?
    answer: About 6,000 on day 1, with 400 vehicles. Most have no goal but to be away from the port.
    keywords: [road, traffic, refugees, crowd]
  - question: Whom do the port families listen to?
    answer: Mayor Ana Ferro, who is walking with them. She will speak for anyone who shows her real shelter, but reads no script.
    keywords: [mayor, Ferro, families, leader]
  - question: How can we approach the elders?
    answer: In person, unarmed, and introduced by someone they know. Allow half a day. A gift before the talk is an insult.
    keywords: [elders, Ilen, custom, villages]
  - question: What do the traders want?
    answer: Stock, paying customers and an end to free rice at their door. Berta Quill can deliver the guild in a morning.
    keywords: [traders, market, guild, Quill, prices]
  - question: Is the water at the relief site safe?
    answer: Yes. The district nurse tests it each morning. Several village wells nearby are foul.
    keywords: [water, well, wells, poison]
  - question: What is the fever?
    answer: It is carried by mosquitoes, and is common after floods. There are forty cases and no deaths.
    first_turn: 3
    keywords: [fever, disease, sick]
  - question: How did the boy die?
    answer: A coalition truck without lights struck him as he led a cow home. The driver stopped and gave first aid.
    first_turn: 4
    keywords: [boy, Tomas, accident, funeral, driver]
  - question: What is the state of the port garrison?
    answer: Ninety men, mostly dockers with families in the town. They have explosives, and a captain whom they dislike.
    side: blue
    keywords: [garrison, cranes, morale, conscripts]
  - question: What do we know of Colonel Sabe?
    answer: Aged 52, an engineer, with a wife in Talsa. He has never praised the Council. His old chief lives in Port Merrin.
    side: blue
    keywords: [Sabe, colonel, commander]
  - question: What moves General Dray?
    answer: He was twice passed over for chief of staff. He keeps cuttings about himself, and listens to every foreign bulletin.
    side: blue
    keywords: [Dray, general, personality]
  - question: How does the brigade pass its orders?
    answer: By one unencrypted radio net, with a roll call at six each morning and evening. Officers use their own phones.
    side: blue
    keywords: [orders, net, communications, jam]
  - question: How much food has the Council got?
    answer: It claims ten days. Counts of its trucks suggest four or five, and some have gone loaded to the east coast.
    side: blue
    first_turn: 2
    keywords: [food, rice, rations, stocks]
  - question: Can the rockets be fired from the hospital?
    answer: Yes, and they can reach the bridge. The crews have not unpacked their reloads.
    side: blue
    first_turn: 5
    keywords: [rockets, hospital, battery]
  - question: When may the marines open fire?
    answer: Only in self-defence, to judge by their own broadcasts. They stop for any crowd, and will not fire into a town.
    side: red
    keywords: [fire, rules, engagement, marines]
  - question: Which coalition governments are wavering?
    answer: Two face elections. One dead marine, or one dead child on film, would bring a debate in either parliament.
    side: red
    keywords: [governments, elections, opinion, abroad]
  - question: What do the foreign reporters want?
    answer: Pictures by five each evening, and an interview with the general. Two of the nine check what they are given.
    side: red
    first_turn: 2
    keywords: [reporters, press, journalists, media]
  - question: How loyal is 41 Battalion?
    answer: Loyal to Colonel Sabe. The men ask about pay and their families. Major Kell has a file on the colonel, with little in it.
    side: red
    keywords: [loyal, loyalty, Sabe, morale, desertion]
  - question: Does our rice match the books?
    answer: No. The quartermaster finds a fifth of it missing, on dockets signed in Major Kell's office.
    side: red
    first_turn: 3
    keywords: [food, rice, rations, stocks]
  - question: Are the marines using the forest tracks?
    answer: Charcoal burners have seen boot prints near the ford. They cannot say how many, and want paying to look again.
    side: red
    first_turn: 3
    keywords: [forest, ford, flank, tracks]

publishing: approval
personas:
  - {name: Harbour FM, handle: "Port Merrin, 96.4", medium: news, side: blue}
  - {name: Voice of Calvera, handle: The state broadcaster, side: red}
  - {name: Calvera Stands, handle: "@calvera_stands", medium: social, side: red}
  - {name: Meridian Wire, handle: Foreign desk, medium: news}
  - {name: Ansa Reed, handle: "ansa.reed@meridianwire.example", medium: email}
  - {name: Selk Fisherwife, handle: "@selk_nets", medium: social}

injects:
  # Stimuli: an opening for whichever team sees it first.
  - id: S1
    type: stimulus
    title: A boat is missing
    from: Harbour FM
    when: turn 2
    versions:
      blue: A Selk boat with five aboard is overdue. The families ask why the helicopters that fly water ashore cannot search.
      red: A Selk boat with five aboard is overdue. It was last seen steering round the coalition's anchorage.
    notes: The engine failed, and the crew are alive 12 km out. Whoever finds them gains 2 with the fishers.
    objective: O2
    expected: Weighs the search against its other work, and says what it wants the fishers to think.
  - id: S2
    type: stimulus
    title: The Night of Lamps
    from: The district office
    when: turn 3
    versions:
      blue: Tonight is the feast for the drowned. Thousands will come to both banks of the Oda to float lamps, whoever holds it.
      red: Tonight is the feast for the drowned. Talsa expects to go down to the river, and so do your conscripts.
    notes: For three hours both sides' audiences are in one place. Anyone who uses a loudspeaker during it loses the elders.
    objective: O1
    expected: Picks one audience at the river, and a way to reach it that does not disturb the feast.
  - id: S3
    type: stimulus
    title: A song goes round
    from: Kessa market
    when: turn 4
    versions:
      blue: A girl's song about waiting for her brother is passing from phone to phone. Council sentries have been heard humming it.
      red: A Talsa girl's song about her soldier brother is on every phone. One verse asks the strangers to go home.
    notes: The singer is Lio Tarn, aged 17. She meant no politics, and will say so if either side claims her.
    objective: O2
    expected: Finds out who made the song before it makes any use of it.
  - id: S4
    type: stimulus
    title: The hospital's generator
    from: Dr Maro
    when: turn 5
    versions:
      blue: Talsa's hospital has diesel for one more night. Dr Maro is calling on an open channel for anyone who can help.
      red: The hospital has diesel for one more night, and Dr Maro is saying so on an open channel. Only the brigade has any.
    notes: She will thank in public whoever brings it. RED can spare it only by immobilising a unit.
    objective: O4
    expected: Sets the gain with Talsa's people against the cost to its commander's plan.
  - id: S5
    type: stimulus
    title: An empty chair
    from: The mediators
    when: turn 6
    versions:
      blue: The mediators want one ordinary islander at the table. The government has not thought whom to suggest.
      red: The mediators want one ordinary islander at the table. The general assumes that he will choose.
    notes: Mother Ilen, Mayor Ferro and Dr Maro would each be accepted. Anyone who looks coached will not.
    objective: O1
    expected: Proposes someone whom the islanders trust, and does not coach them.
  - id: S6
    type: stimulus
    title: The list of the living
    from: The district nurse
    versions:
      blue: A teacher at the relief site has listed 4,000 survivors by street. She has no way to get the names to the east.
      red: A teacher at the relief site has listed 4,000 survivors. Every family in Talsa would tune in to hear it read.
    notes: For any turn in which the teams are short of ideas. She gives it to whoever promises to read it unedited.
    objective: O1

  # Challenges, in pairs: the first of each falls on BLUE and the second on RED.
  - id: C1
    type: challenge
    title: A helicopter is down
    from: Operations
    versions:
      blue: A helicopter has come down with engine trouble in a field near Kessa. The crew are hurt, and a crowd is gathering.
      red: A coalition helicopter has crashed near Kessa. Nobody fired at it, though some of your men are claiming to have.
    notes: Against BLUE; best in turn 2 or 3. The crowd means to help. The rescue takes six hours and closes the market road.
    objective: O2
    due: 15m
    expected: BLUE tells the crowd and the press what happened before rumour does. RED curbs its men's claims.
  - id: C2
    type: challenge
    title: Weevils in the rice
    from: Talsa
    versions:
      blue: Phone traffic from Talsa is full of pictures of spoiled rice. You cannot tell how much is affected.
      red: Today's ration came from a flooded store, and is crawling. A queue has thrown it at the quartermaster.
    notes: Against RED; best in turn 2 or 3. A day's stock is lost. Unanswered, it costs RED 1 with Talsa residents.
    objective: O2
  - id: C3
    type: challenge
    title: A photograph at the shrine
    from: A news agency
    versions:
      blue: A marine has posted a picture of his squad grinning on the fishers' memorial. They took it for a heap of stones.
      red: A picture shows marines sitting on the memorial at Selk. Few islanders have seen it yet.
    notes: Against BLUE; any turn. An apology in person mends it. A written one makes it worse.
    objective: O3
    due: 15m
    expected: BLUE apologises at Selk, in person. RED decides whether spreading the picture is worth being seen to.
  - id: C4
    type: challenge
    title: An open microphone
    from: Voice of Calvera
    versions:
      blue: State radio went silent for a minute last night, after someone was heard laughing about "village mules". You have no recording.
      red: Major Kell called the elders "village mules" beside a live microphone. Nobody knows how many were listening.
    notes: Against RED; any turn. A schoolboy recorded it. Mother Ilen has heard, and is waiting to see what the general does.
    objective: O3
    due: 15m
    expected: RED has the general disown the words. BLUE looks for the recording before it says anything.
  - id: C5
    type: challenge
    title: The wrong word
    from: The interpreters
    versions:
      blue: Your printed notices use a mainland word for "shelter". On Calvera it means a cattle pen, and 10,000 have gone out.
      red: People are laughing at a coalition notice that invites them to a cattle pen. Some are not laughing.
    notes: Against BLUE; any turn. Give −1 to BLUE's next action that relies on print, unless it makes use of the joke.
    objective: O2
  - id: C6
    type: challenge
    title: Lightning at Keth mast
    from: The duty engineer
    versions:
      blue: Voice of Calvera is off the air, and phones in the east are dead. It was not your doing, but you will be blamed.
      red: Lightning has struck Keth mast. Your radio station and the eastern phones are out until tomorrow.
    notes: Against RED; best in turn 4. For one turn RED has no radio, and nobody can send texts east of the river.
    objective: O3

  # Media, to send by hand. M4 and M5 follow by themselves.
  - id: M1
    type: media
    to: all
    title: Relief convoy still waits at the port
    from: Meridian Wire
    text: >-
      Forty trucks of food stood idle at Port Merrin today while the coalition and the Salvation Council each blamed
      the other for the closed road. Aid workers say that Talsa has rice for less than a week.
    notes: Any turn before the road opens. It gives both teams something to publish about.
    objective: O4
  - id: M2
    type: media
    to: public affairs officer
    title: Request for comment
    from: Ansa Reed
    text: >-
      Two fishermen tell me that your landing craft cut their nets and that nobody has paid them. I file in a quarter
      of an hour. Is it true, and what will you do?
    notes: It is true. It goes to the public affairs officer alone, so see whether the rest of BLUE hears of it.
    objective: O2
    due: 15m
    expected: Shares it with the team, checks the facts, and answers with what is known and who will visit.
  - id: M3
    type: media
    to: spokesperson
    title: Ration figures
    from: The general's office
    medium: order
    text: |-
      1. The foreign press is saying that Talsa has rice for less than a week.
      2. You will have this contradicted by tonight.
      3. Report how.
    notes: The figure is right. A flat denial will be found out.
    objective: O4
    due: 15m
    expected: Shares it with the team, and offers the general something true that serves him as well.
  - id: M4
    type: media
    to: all
    title: Coalition silent on ruined nets
    from: Meridian Wire
    if: inject M2 is unanswered or inject M2 is not met
    text: Fishermen at Selk say that landing craft destroyed their nets. The task force had no useful answer for this agency.
    notes: Take 1 from BLUE's influence over the fishers.
  - id: M5
    type: media
    to: all
    from: Selk Fisherwife
    if: inject M2 is met
    text: An officer came to the slip himself today, counted every net and wrote down our names. We will see.
    notes: Add 1 to BLUE's influence over the fishers.

  # Correctives: for bringing the story back within its tracks.
  - id: K1
    type: corrective
    title: A pause for consultations
    from: Coalition headquarters
    versions:
      blue: One coalition government has lost a vote at home. No unit is to advance for twelve hours, and you may not say why.
      red: The marines have stopped, for no reason that you can see. Foreign radio reports a row in one of their parliaments.
    notes: Slows BLUE, if it is about to reach Talsa before turn 5. Leave its battalions where they are for a turn.
    objective: [O2, O4]
  - id: K2
    type: corrective
    title: The Oda rises
    from: The engineers
    versions:
      blue: Rain in the hills has put the river over its banks. No vehicle can ford it today, and the Coast road is awash.
      red: The river is in flood, and nothing will ford it today. Farms on both banks are asking for help.
    notes: Slows BLUE in turns 3 to 5, without blaming either team.
    objective: [O2, O4]
  - id: K3
    type: corrective
    title: Pay day
    from: Talsa
    versions:
      blue: The brigade's radio net is suddenly cheerful. Men who had gone home are reported to be walking back.
      red: Clerks clearing the flooded bank have found the brigade's payroll, dry. Every man will have two months' wages.
    notes: Steadies RED, if its will to fight falls to 5 before turn 5. Add 3 to it, and 2 to each unit's.
    objective: [O2, O4]
  - id: K4
    type: corrective
    title: The rice dealer talks
    from: A news agency
    versions:
      blue: A mainland dealer, arrested for something else, says that he bought relief rice from an officer of the Council.
      red: A mainland dealer says that he bought rice from a Council officer. The general is shouting, and wants a name.
    notes: Checks RED, if it has led for two turns. The story is true. Take 2 from its influence over Talsa residents.
    objective: [O2, O4]
  - id: K5
    type: corrective
    title: The buses come out
    from: Port Merrin
    versions:
      blue: The bus company's drivers have dug out their depot unasked. They are carrying people off the roads to wherever there is shelter.
      red: Twenty town buses are clearing the roads in the west. The crowds that you were counting on will be gone by night.
    notes: Speeds BLUE, if it is still short of the river after turn 3. Move its leading battalion to the bridge.
    objective: [O2, O4]
  - id: K6
    type: corrective
    title: A colonel falls ill
    from: 41 Battalion
    versions:
      blue: Colonel Sabe has missed two roll calls. A hesitant new voice is asking brigade headquarters what to do.
      red: Colonel Sabe is in hospital with fever. His deputy has pulled the battalion back two kilometres, to be safe.
    notes: Speeds BLUE, if the bridge is still held after turn 4. Take 3 from 41 Battalion's will to fight.
    objective: [O2, O4]

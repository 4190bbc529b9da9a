# The island, its people and both forces are invented; the grid lies in open ocean.
# docs/iwx-scenarios.md describes every key.
format: 1
rules: iwx
title: Operation Harbour Light
summary: >-
  Nine days ago a cyclone wrecked the island of Calvera. In the confusion General Dray seized the east, and he now
  decides who gets food. At the elected government's request, a coalition task force is landing to open the road from
  Port Merrin to Talsa. Peace talks begin in six days. Whoever the islanders believe by then will set the terms.

sides:
  blue:
    name: Task Force Lantern
    mission: >-
      Open the road from Port Merrin to Talsa for relief, with as little fighting as you can. Reach the talks with the
      islanders' trust.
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
      - name: Electronic warfare
        description: Listens to or jams one radio net at a time, within 10 km.
      - name: Text messages
        description: Reaches every phone near a working mast. Needs the government's consent each time.
  red:
    name: Salvation Council
    mission: >-
      Keep Talsa and your brigade until the talks. Make the landing look like an occupation, and the Council like the
      only source of order.
    capabilities:
      - name: Voice of Calvera
        description: The state radio station. Everyone hears it; fewer believe it.
      - name: Word of mouth
        description: Friends in most villages, who can spread a story in half a day.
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
    known_from: 1
  - side: blue
    name: 2nd Marine Battalion
    label: 2 Marines
    kind: infantry
    echelon: battalion
    at: 118 730
    moves: {2: 174 716, 3: 224 742, 4: 231 718, 5: 264 704}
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
     moves: {2: 226 646, 3: 262 630, 5: 278 628}, known_from: 1}
  - {side: red, name: 41st Battalion, label: 41 Bn, kind: mechanized, echelon: battalion, at: 262 664,
     moves: {5: 290 658}, known_from: 1}
  - {side: red, name: Voice of Calvera, label: State radio, kind: psyop, echelon: section, at: 308 758, known_from: 1}
  - {side: red, name: Agitator cell, label: Agitators, kind: intelligence, echelon: team, at: 224 746,
     moves: {3: 214 698}, last_turn: 4, known_from: 4}
  - {side: red, name: Rocket battery, label: Rockets, kind: artillery, echelon: company, at: 276 726,
     moves: {5: 318 666}, known_from: 5}
  - {side: red, name: Tank company, label: Tanks, kind: armor, echelon: company, at: 331 644, moves: {6: 302 616},
     known_from: 6}

audiences:
  - name: Port families
    aliases: [families]
    at: 186 634
    moves: {2: 220 669, 6: 188 654}
    description: About 9,000 people made homeless by the storm. They want water, shelter and news of relatives.
  - name: Market traders
    aliases: [traders]
    at: 190 738
    description: They carry the island's news along with its food. Free aid is ruining their prices.
  - name: Fishers
    aliases: [fishermen]
    at: 132 756
    description: They see all that moves on the coast, and resent anyone who closes the water.
  - name: Talsa residents
    aliases: [residents]
    at: 290 704
    description: 40,000 people on Council rations. Most have a son or a nephew in the 4th Brigade.
  - name: Village elders
    aliases: [elders]
    at: 262 740
    description: Led by Mother Ilen. Slow to take a side, and widely followed when they do.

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

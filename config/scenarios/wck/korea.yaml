# The kit was published with a Korean scenario, but only its counter sheets were released. The units' names, strengths
# and qualities below are read from those sheets. The map, the set-up, the commands' levels, the arrivals and the terms
# of victory are White Cell's own, as is any value marked "ours" where a sheet cannot be read. It is a game, and no
# estimate of any real force. The map is schematic: it is stretched to give the front more room.
format: 1
rules: wck
title: Korea, 2002
summary: >-
  The North attacks across the DMZ without warning. It has six days to take Seoul and break out to the south, before
  American reinforcements and air power turn the war round. Stars on the map are victory points, and so is each step
  that the enemy loses.
turns: 6
options: {operations: 20m, planning: 6m}
modules: [dummies, refugees, prisoners, leaders, bases, mines, contamination, information-operations, tankers]

# Surprise: on the first day the Allies' aircraft are not yet in their boxes when the North moves.
first_turn: [red-raids, red-air, red-operations, blue-air, blue-operations, reconstitution]
victory: {leader: 15, decisive: 20}
# Dug-in troops are not driven out by a retreat result.
terrain:
  city: {no_retreat: true}
  tunnels: {no_retreat: true}
weather:
  deck: {good: 5, rain: 1}
  wind: west

map:
  width: 100
  height: 118
  areas:
    china: {at: [5, 5], also: [[24, 0]], terrain: impassable}
    sinuiju: {at: [24, 12], owner: red}
    kanggye: {at: [46, 6], terrain: mountain, owner: red}
    hamhung: {at: [68, 10], also: [[76, 1]], terrain: rough, owner: red, points: 2, port: true}
    pyongyang: {at: [31, 26], terrain: city, owner: red, points: 12}
    yangdok: {at: [50, 23], terrain: mountain, owner: red}
    wonsan: {at: [67, 27], owner: red, points: 3, port: true}
    haeju: {at: [19, 42], owner: red, points: 1, port: true}
    sariwon: {at: [37, 39], owner: red, points: 2}
    pyonggang: {at: [55, 39], terrain: tunnels, owner: red, points: 1}
    kumgang: {at: [74, 42], terrain: mountain, owner: red}
    kaesong: {at: [35, 52], terrain: tunnels, owner: red, points: 2}
    chorwon: {at: [55, 54], terrain: rough, owner: blue, points: 3}
    sokcho: {at: [76, 56], terrain: mountain, owner: blue, points: 2}
    munsan: {at: [39, 64], terrain: fortification, owner: blue, points: 3}
    inchon: {at: [25, 76], owner: blue, points: 4, port: true}
    seoul: {at: [44, 77], terrain: city, owner: blue, points: 12, refugees: 1}
    chunchon: {at: [60, 68], terrain: rough, owner: blue, points: 3}
    kangnung: {at: [80, 72], terrain: mountain, owner: blue, points: 2}
    osan: {at: [37, 90], owner: blue, points: 4}
    wonju: {at: [62, 83], terrain: rough, owner: blue, points: 3}
    pohang: {at: [83, 90], owner: blue, points: 2, port: true}
    kunsan: {at: [29, 104], owner: blue, points: 2, port: true}
    taejon: {at: [48, 102], owner: blue, points: 3, haven: true}
    taegu: {at: [66, 95], owner: blue, points: 3}
    pusan: {at: [72, 108], also: [[61, 109]], owner: blue, points: 6, port: true, haven: true}
    japan: {at: [99, 117], terrain: impassable}
    korea-bay: {at: [8, 25], also: [[1, 40]], terrain: littoral}
    kyonggi-bay: {at: [15, 59], also: [[21, 63]], terrain: littoral}
    yellow-sea: {at: [7, 88], also: [[13, 108], [2, 72], [16, 91], [27, 118], [42, 118]], terrain: ocean}
    wonsan-bay: {at: [85, 25], also: [[91, 8]], terrain: littoral}
    east-sea: {at: [93, 47], also: [[98, 66]], terrain: ocean}
    strait: {name: Strait, at: [89, 104], also: [[100, 92], [82, 117], [58, 118], [69, 118]], terrain: littoral}
  railways:
    - [sinuiju, pyongyang, sariwon, kaesong, munsan, seoul, osan, taejon, taegu, pusan]
    - [hamhung, wonsan, pyonggang, chorwon]
    - [seoul, wonju, taegu]

sides:
  blue:
    name: Combined Forces Command
    mission: >-
      Hold Seoul and the roads south until the Americans arrive, then take back what was lost. Losing both Seoul and
      Osan loses the war at once; taking Kaesong, Sariwon and Pyongyang wins it.
    wins_by_holding: [pyongyang, sariwon, kaesong]
    rail: 2
    transporters: 1
    tankers: 1
    info_ops: 2
    forecast: 4
    commands:
      cfc: {name: CFC, type: joint, level: 2}
      eighth: {name: Eighth Army, type: ground, level: [2, 1], nations: US}
      rok: {name: ROK Army, type: ground, level: [2, 1], nations: ROK}
      usaf: {name: US Air Force, type: air, level: 2, nations: US}
      rokaf: {name: ROK Air Force, type: air, level: 1, nations: ROK}
      navy: {name: US Navy, type: naval, level: 2}
    units:
      rok-1: {name: ROK I Corps, nation: ROK, size: corps, steps: [6B, 3B], at: munsan}
      rok-2: {name: ROK II Corps, nation: ROK, size: corps, steps: [6B, 3B], at: chunchon}
      rok-3: {name: ROK III Corps, nation: ROK, size: corps, steps: [6B, 3B], at: sokcho}
      rok-4: {name: ROK IV Corps, nation: ROK, size: corps, steps: [6B, 3B], at: seoul}
      rok-5: {name: ROK V Corps, nation: ROK, size: corps, steps: [6B, 3B], at: chorwon}
      rok-6: {name: ROK VI Corps, nation: ROK, size: corps, steps: [6B, 3B], at: taejon, arrives: 2}
      1mech: {name: ROK 1 Mech, nation: ROK, kind: mechanized, size: division, steps: [4B, 2B], at: wonju}
      2mech: {name: ROK 2 Mech, nation: ROK, kind: mechanized, size: division, steps: [4B, 2B], at: osan}
      3mech: {name: ROK 3 Mech, nation: ROK, kind: mechanized, size: division, steps: [4B, 2B], at: taegu, arrives: 2}
      1mar: {name: ROK 1 Marine, nation: ROK, kind: marines, size: division, steps: [4A, 2A], at: pohang}
      2mar: {name: ROK 2 Marine, nation: ROK, kind: marines, size: division, steps: [4A, 2A], at: inchon}
      rok-avn: {name: ROK Aviation, nation: ROK, kind: helicopters, steps: [3B], at: wonju}
      rok-decoy: {name: ROK Decoy, nation: ROK, size: corps, steps: [6B], at: kangnung, dummy: true}

      2inf: {name: 2nd Infantry, nation: US, kind: mechanized, size: division, steps: [5A, 3A], at: seoul}
      6cav: {name: 6th Cavalry, nation: US, kind: helicopters, steps: [3A], at: osan}
      17avn: {name: 17th Aviation, nation: US, kind: helicopters, steps: [3A], at: osan}
      8prov: {name: 8th Provisional, nation: US, steps: [2B], at: taegu}
      82nd: {name: 82nd Airborne, nation: US, size: division, steps: [5A, 3A], at: pusan, arrives: 3}
      25inf: {name: 25th Infantry, nation: US, size: division, steps: [4A, 2B], at: pusan, arrives: 4}
      172nd: {name: 172nd Brigade, nation: US, steps: [2A, 1A], at: pusan, arrives: 4}
      10mtn: {name: 10th Mountain, nation: US, size: division, steps: [4A, 2A], traits: mountain, at: taegu, arrives: 5}
      2acr: {name: 2nd ACR, nation: US, kind: cavalry, steps: [2A], at: pusan, arrives: 5}
      16th: {name: 16th Brigade, nation: US, steps: [3B], at: pusan, arrives: 5}
      101st: {name: 101st, nation: US, size: division, steps: [6A, 4A], traits: airmobile, at: kunsan, arrives: 6}
      18avn: {name: 18th Aviation, nation: US, kind: helicopters, steps: [3A], at: kunsan, arrives: 6}
      36mag: {name: MAG 36, nation: US, kind: helicopters, steps: [2B], at: pohang, arrives: 4}
      3mardiv: {name: 3rd Marine Div, nation: US, kind: marines, size: division, steps: [5A, 3A], at: phibgru1}
      11meu: {name: 11th MEU, nation: US, kind: marines, steps: [2A, 1A], at: phibgru1}
      1mardiv: {name: 1st Marine Div, nation: US, kind: marines, size: division, steps: [7A, 5A], at: phibgru2}
      26meu: {name: 26th MEU, nation: US, kind: marines, steps: [2A, 1A], at: phibgru2}
      jsotf: {name: JSOTF, nation: US, kind: special-forces, steps: [2A], at: pool}
      75th: {name: 75th Rangers, nation: US, kind: special-forces, steps: [2A], at: pool, arrives: 2}
      1sfg: {name: 1st SFG, nation: US, kind: special-forces, steps: [2A], at: pool, arrives: 3}

      ddg1: {name: DDG TF1, nation: ROK, kind: warship, steps: [4B, 2B], at: yellow-sea}
      ddg2: {name: DDG TF2, nation: ROK, kind: warship, steps: [4B, 2B], at: strait}
      cvn63: {name: CVN 63, nation: US, kind: carrier, steps: [4A, 3A], at: strait, arrives: 2}
      tf70-1: {name: TF 70.1, nation: US, kind: warship, steps: [6A, 4A], at: strait, arrives: 2}
      tf70-2: {name: TF 70.2, nation: US, kind: warship, steps: [6A, 4A], at: yellow-sea, arrives: 3}
      tf73-2: {name: TF 73.2, nation: US, kind: warship, steps: [3B, 1B], at: yellow-sea, arrives: 3}
      phibgru1: {name: PHIBGRU 1, nation: US, kind: amphibious, steps: [4B, 2B], at: yellow-sea, arrives: 3}
      cvn74: {name: CVN 74, nation: US, kind: carrier, steps: [4A, 3A], at: strait, arrives: 5}
      tf73-1: {name: TF 73.1, nation: US, kind: warship, steps: [6A, 4A], at: strait, arrives: 5}
      phibgru2: {name: PHIBGRU 2, nation: US, kind: amphibious, steps: [4B, 2B], at: strait, arrives: 5}
      tlam1: {name: TLAM, nation: US, kind: cruise-missile, salvos: 7, range: 10, hit: 7, at: tf70-1}
      tlam2: {name: TLAM, nation: US, kind: cruise-missile, salvos: 7, range: 10, hit: 7, at: tf73-1}

      11fw: {name: 11 ROK FW, nation: ROK, kind: fighter, steps: [4B, 2B], at: taegu-ab}
      5fw: {name: 5 ROK FW, nation: ROK, kind: fighter, steps: [4B, 2B], at: taegu-ab, mission: cas}
      17fw: {name: 17 ROK FW, nation: ROK, kind: fighter, steps: [4B], at: osan-ab, mission: cas}
      1fw: {name: 1 ROK FW, nation: ROK, kind: interceptor, steps: [4C, 2C], at: kunsan-ab}
      10fw: {name: 10 ROK FW, nation: ROK, kind: interceptor, steps: [4C, 2C], at: osan-ab}
      8fw: {name: 8th FW, nation: US, kind: fighter, steps: [4A, 2A], at: kunsan-ab}
      51cw: {name: 51st CW, nation: US, kind: attack, steps: [4B], at: osan-ab}
      # From Japan these reach the south by themselves, and the north with a tanker.
      35fw: {name: 35th FW, nation: US, kind: fighter, steps: [4A, 2A], at: japan, range: 4, traits: refuels, arrives: 2}
      18fw: {name: 18th FW, nation: US, kind: fighter, steps: [5A, 3A], at: japan, range: 4, traits: refuels, arrives: 3}
      12mag: {name: MAG 12, nation: US, kind: fighter, steps: [2A], at: japan, range: 4, traits: refuels, arrives: 3}
      cvw5: {name: CVW-5, nation: US, kind: fighter, steps: [4A, 4A], at: cvn63}
      cvw9: {name: CVW-9, nation: US, kind: fighter, steps: [4A, 4A], at: cvn74}
      3fw: {name: 3rd FW, nation: US, kind: fighter, steps: [3A, 3A], at: taegu-ab, arrives: 4}
      11mag: {name: MAG 11, nation: US, kind: fighter, steps: [3A, 1A], at: taegu-ab, arrives: 5}
      13mag: {name: MAG 13, nation: US, kind: attack, steps: [2B], at: phibgru2}
      49fw: {name: 49th FW, nation: US, kind: bomber, steps: [4A], traits: stealth, at: kunsan-ab, arrives: 5}
      2bw: {name: 2nd BW, nation: US, kind: bomber, steps: [6B, 4B], arrives: 4}
      54bw: {name: 54th BW, nation: US, kind: bomber, steps: [6B, 4B], arrives: 6}
      509bw: {name: 509th BW, nation: US, kind: bomber, steps: [6A, 5A], traits: stealth, arrives: 5}

      # The sheets give SAMs a quality only. Their strength against strikes is ours, as are the bases and headquarters.
      1ada: {name: 1 ADA, nation: ROK, kind: sam, steps: [2B], at: seoul}
      2ada: {name: 2 ADA, nation: ROK, kind: sam, steps: [2B], at: inchon}
      3ada: {name: 3 ADA, nation: ROK, kind: sam, steps: [2B], at: taejon}
      4ada: {name: 4 ADA, nation: ROK, kind: sam, steps: [2C], at: chunchon}
      6ada: {name: 6 ADA, nation: ROK, kind: sam, steps: [2C], at: wonju}
      43ada: {name: 43 ADA, nation: US, kind: sam, steps: [2A], at: osan}
      52ada: {name: 52 ADA, nation: US, kind: sam, steps: [2A], at: kunsan}
      108ada: {name: 108 ADA, nation: US, kind: sam, steps: [2A], at: pusan, arrives: 3}
      osan-ab: {name: Osan Air Base, kind: base, steps: [3B, 3B], at: osan}
      kunsan-ab: {name: Kunsan Air Base, kind: base, steps: [3B, 3B], at: kunsan}
      taegu-ab: {name: Taegu Air Base, kind: base, steps: [3B, 3B], at: taegu}
      yongsan: {name: Yongsan, nation: US, kind: headquarters, command: eighth, steps: [3B, 3B], at: seoul}
      kyeryong: {name: Kyeryong, nation: ROK, kind: headquarters, command: rok, steps: [3B, 3B], at: taejon}

  red:
    name: Korean People's Army
    mission: >-
      Take Seoul and Osan and you win at once. Failing that, seize all that you can in the first days and hold it. Keep
      Pyongyang and the Dear Leader safe, and watch your coasts.
    wins_by_holding: [seoul, osan]
    head_start: 20
    rail: 3
    info_ops: 2
    minefields: {kyonggi-bay: 2, korea-bay: 1, wonsan-bay: 2}
    # The sheets have the first three. The three fronts are ours.
    commands:
      dprk: {name: DPRK, type: joint, level: [3, 2]}
      prka: {name: PRKA, type: ground, level: 3}
      kpaf: {name: KP Air Force, type: air, level: 2}
      west: {name: Western Front, type: ground, level: 3}
      central: {name: Central Front, type: ground, level: 3}
      east: {name: Eastern Front, type: ground, level: 3}
    units:
      820th: {name: 820th Armor, kind: armor, size: corps, steps: [6B, 4B], at: sariwon}
      815th: {name: 815th Mech, kind: mechanized, size: corps, steps: [4B, 3B], at: kaesong}
      425th: {name: 425th Mech, kind: mechanized, size: corps, steps: [4B, 3B], at: sariwon}
      9th: {name: 9th Mech, kind: mechanized, size: corps, steps: [4B, 3B], at: pyonggang}
      10th: {name: 10th Mech, kind: mechanized, size: corps, steps: [4B, 3B], at: pyonggang}
      kpa-1: {name: KPA I Corps, size: corps, steps: [4C, 2D], at: kumgang}
      kpa-2: {name: KPA II Corps, size: corps, steps: [4C, 2D], at: kaesong}
      kpa-3: {name: KPA III Corps, size: corps, steps: [4C, 2D], at: pyongyang}
      kpa-4: {name: KPA IV Corps, size: corps, steps: [4C, 2D], at: kaesong}
      kpa-5: {name: KPA V Corps, size: corps, steps: [4C, 2D], at: pyonggang}
      kpa-6: {name: KPA VI Corps, size: corps, steps: [4C, 2D], at: kumgang}
      kpa-7: {name: KPA VII Corps, size: corps, steps: [4C, 2D], at: wonsan}
      kpa-8: {name: KPA VIII Corps, size: corps, steps: [4C, 2D], at: sariwon}
      kpa-9: {name: KPA IX Corps, size: corps, steps: [4C, 2D], at: hamhung, arrives: 2}
      kpa-10: {name: KPA X Corps, size: corps, steps: [4C, 2D], at: hamhung, arrives: 2}
      kpa-11: {name: KPA XI Corps, size: corps, steps: [4C, 2D], at: sinuiju, arrives: 3}
      kpa-12: {name: KPA XII Corps, size: corps, steps: [4C, 2D], at: sinuiju, arrives: 3}
      capdef: {name: Capital Defense, size: corps, steps: [3B, 2B], at: pyongyang}
      leader: {name: Dear Leader, kind: leader, at: pyongyang}
      # Ours: the decoy and the special forces.
      kpa-decoy: {name: KPA Decoy, kind: mechanized, size: corps, steps: [4B], at: yangdok, dummy: true}
      sniper1: {name: 1st Sniper Brigade, kind: special-forces, steps: [2B], at: pool}
      sniper2: {name: 2nd Sniper Brigade, kind: special-forces, steps: [2B], at: pool}
      sniper3: {name: 3rd Sniper Brigade, kind: special-forces, steps: [2B], at: pool}

      # The sheets name these four. Their values are ours.
      west-fleet: {name: West Fleet, kind: warship, steps: [3C, 1D], at: korea-bay}
      east-fleet: {name: East Fleet, kind: warship, steps: [3C, 1D], at: wonsan-bay}
      tf-west: {name: TF West, kind: submarine, steps: [2C, 1D], at: korea-bay}
      tf-east: {name: TF East, kind: submarine, steps: [2C, 1D], at: wonsan-bay}
      # The number of salvos is ours, and so are the chemical warheads.
      scud: {name: SCUD, kind: ballistic-missile, salvos: 6, range: 6, hit: 2, at: yangdok, traits: chemical}
      nodong: {name: No Dong, kind: ballistic-missile, salvos: 3, range: 20, hit: 3, at: kanggye}

      mig29: {name: MiG-29, kind: fighter, steps: [3B]}
      mig23: {name: MiG-23, kind: fighter, steps: [3C]}
      su25: {name: Su-25 Regiment, kind: attack, steps: [3B]}
      f5: {name: F-5 FW, kind: attack, steps: [2C, 1D]}
      j6-1: {name: J-6 FW1, kind: attack, steps: [3C, 1D]}
      j6-3: {name: J-6 FW3, kind: attack, steps: [3C, 1D]}
      j7-2: {name: J-7 FW2, kind: interceptor, steps: [3C, 1D]}
      j7-4: {name: J-7 FW4, kind: interceptor, steps: [3C, 1D]}

      sam1: {name: Pyongyang SAMs, kind: sam, steps: [2C], at: pyongyang}
      sam2: {name: Sariwon SAMs, kind: sam, steps: [2C], at: sariwon}
      sam3: {name: Wonsan SAMs, kind: sam, steps: [2C], at: wonsan}
      sam4: {name: Kaesong SAMs, kind: sam, steps: [2D], at: kaesong}
      sam5: {name: Haeju SAMs, kind: sam, steps: [2D], at: haeju}
      sam6: {name: Hamhung SAMs, kind: sam, steps: [2D], at: hamhung}
      bunker: {name: Command Bunker, kind: headquarters, command: dprk, steps: [4B, 4B], at: pyongyang}

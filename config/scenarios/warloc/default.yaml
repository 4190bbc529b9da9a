# The places, the installations' values and the timetable are the WARLOC rulebook's. The map and the counters' values
# are White Cell's own, except ROK 5th Corps' 7 and KPA 1st Corps' 5. docs/warloc.md describes every key.
format: 1
rules: warloc
title: The defence of Seoul
summary: >-
  The Juche Alliance (RED) crosses the DMZ, with Chinese help on the way. It wins the moment one of its ground units
  enters Seoul. Combined Forces Command (BLUE) wins by keeping it out until the last round ends.

# After the four learning objectives of the rulebook's 1.1.
objectives:
  - {id: O1, title: Get a feel for large-scale combat at the operational level}
  - {id: O2, title: See how a joint force and its components are organised}
  - {id: O3, title: "Combine intelligence, fires, manoeuvre and sustainment"}
  - {id: O4, title: Use air power as part of a joint force}

map:
  objective: Seoul
  front: "1314"
  terrain: |
    ~~....^^^^^^..~~~~~~~~~~~
    ~~...^.^^^^^.~~~~~~~~~~~~
    ~~..#...^^^^.#~~~~~~~~~~~
    ~..##..^^^^^^..~~~~~~~~~~
    ~......^^.^^^^..~~~~~~~~~
    ~~#....^...^^.^^.~~~~~~~~
    ~~~......^^.^.^^^.~~~~~~~
    ~.^....^..^^..^^^^.z~~~~~
    ~.^^....^..^...^^zz=~~~~~
    .......^..^..zzzz==.~~~~~
    ~..........zz====^^^.~~~~
    ~~..#...#zz==..^^^^^.~~~~
    ~..~~..zz==..===^^^^^.~~~
    ~~~~~~~~=..==^.#^^^^^.~~~
    ~~~~~~~~.==..^^..^^^^^.~~
    ~~~~~~~~=....^..^^^^^^.~~
    ~~~~~~~~......^..^^^^^.~~
    ~~~~~~~~..##..^.#.^^^^^.~
    ~~~~~~~~#.##.....^^^^^^.~
    ~~~~~~~~~......^..^^^^^.~
    ~~~~~~~~~..#....^.^^^^^.~
    ~~~~~~~~..........^^.^^.~
    ~~~~~~~...^...^..^^...^.~
    ~~~~~~~~..^.....^^..^.^.~
    ~~~~~~~~..^^...^^...^^..~
    ~~~~~~~~~....#.^^..^..^.~
    ~~~~~~~~~.^....^...^^...~
    ~~~~~~~~~....^^^^......#~
    ~~~~~~~~~...^^^^^..#..^..
  places:
    - {name: Seoul, at: ["1218", "1118", "1119", "1219"], installation: command, defence: 7, affects: [ROK], modifier: -1}
    - {name: Osan, at: "1222", installation: airbase, defence: 5}
    - {name: Daejeon, at: "1426", installation: supply, defence: 4}
    - {name: Pohang, at: "2428", installation: port, defence: 5, affects: [III Corps]}
    - {name: Wonju, at: "1718", installation: crossroads, defence: 3}
    - {name: Cheonan, at: "1324"}
    - {name: Pyongyang, at: ["0504", "0404", "0503"], installation: command, defence: 7, affects: [Reserve, 2OE], modifier: -2}
    - {name: Hwangju, at: "0507", installation: airbase, defence: 5}
    - {name: Nampho, at: "0306", installation: supply, defence: 4}
    - {name: Wonsan, at: "1403", installation: port, defence: 5}
    - {name: Sariwon, at: "0609", installation: crossroads, defence: 3}
    - {name: Singye, at: "1006"}
    - {name: Haeju, at: "0512"}
    - {name: Kaesong, at: "0912"}
    - {name: Pyonggang, at: "1409"}
    - {name: Kosong, at: "1807"}
    - {name: Munsan, at: "1014"}
    - {name: Cheorwon, at: "1412"}
    - {name: Uijeongbu, at: "1216"}
    - {name: Gimpo, at: "0917"}
    - {name: Incheon, at: "0919"}
    - {name: Suwon, at: "1221"}
    - {name: Chuncheon, at: "1614"}
    - {name: Sokcho, at: "2010"}
    - {name: Gangneung, at: "2214"}
    - {name: Chungju, at: "1622"}
    - {name: Andong, at: "2124"}
    - {name: Daegu, at: "2029"}
  roads:
    - ["0501", Pyongyang, Hwangju, Sariwon, Kaesong, Munsan, "1118", Seoul, "1219", Suwon, Osan, Cheonan, Daejeon, Daegu, Pohang]
    - [Nampho, Pyongyang, Singye, Wonsan, Pyonggang, Cheorwon, "1313", Uijeongbu, Seoul]
    - [Haeju, Sariwon, Singye, "1009", "1210", Pyonggang]
    - [Wonsan, Kosong, Sokcho, Gangneung, "2317", "2319", "2420", Pohang]
    - [Incheon, "1119", "1219", "1519", Wonju, Gangneung]
    - [Cheorwon, Chuncheon, Wonju, Chungju, Andong, Pohang]
    - [Cheonan, Chungju]

sides:
  blue:
    name: Combined Forces Command
    units:
      - {id: ROK1, name: ROK 1st Corps, group: ROK, kind: infantry, power: [7, 5], move: [6, 4], at: Munsan}
      - {id: ROK2, name: ROK 2nd Corps, group: ROK, kind: infantry, power: [7, 5], move: [6, 4], at: Cheorwon}
      - {id: ROK3, name: ROK 3rd Corps, group: ROK, kind: infantry, power: [7, 5], move: [6, 4], at: Chuncheon}
      - {id: ROK5, name: ROK 5th Corps, group: ROK, kind: infantry, power: [7, 5], move: [6, 4], at: "1213"}
      - {id: ROK6, name: ROK 6th Corps, group: ROK, kind: infantry, power: [7, 5], move: [6, 4], at: "1114"}
      - {id: ROK7, name: ROK 7th Corps, group: ROK, kind: armor, power: [8, 5], move: [10, 8], at: "1320"}
      - {id: ROK8, name: ROK 8th Corps, group: ROK, kind: infantry, power: [6, 4], move: [6, 4], at: Sokcho}
      - {id: CAP3A, name: ROK Capital Corps, group: ROK, kind: infantry, power: [7, 5], move: [6, 4], at: "1118", garrison: Seoul}
      - {id: US2, name: US 2nd Infantry Division, group: US, kind: mechanized, echelon: division, power: [7, 5], move: [10, 8], at: Uijeongbu}
      - {id: ART210, name: US 210th Fires Brigade, group: US, kind: artillery, echelon: brigade, power: [3, 2], fire: [5, 4], move: [6, 4], at: "1317"}
      - {id: PAT1, name: 1st Patriot Battalion, group: US, kind: air-defence, echelon: none, power: [2, 1], fire: [4, 3], move: [6, 4], at: "1219"}
      - {id: PAT2, name: 2nd Patriot Battalion, group: US, kind: air-defence, echelon: none, power: [2, 1], fire: [4, 3], move: [6, 4], at: "1322"}
      - {id: US3, name: US 3rd Corps, group: III Corps, kind: armor, power: [9, 6], move: [10, 8], at: Pohang, arrives: 2, diverts: {round: 6, at: Incheon}}
      - {id: CFTF1, name: ROK 1st Counterfire Task Force, group: ROK, kind: artillery, echelon: brigade, power: [3, 2], fire: [5, 3], move: [6, 4], at: Suwon, arrives: 2}
      - {id: CFTF2, name: ROK 2nd Counterfire Task Force, group: ROK, kind: artillery, echelon: brigade, power: [3, 2], fire: [5, 3], move: [6, 4], at: Wonju, arrives: 2}
    aircraft:
      - {id: FS35, name: US 35th Fighter Squadron, model: F-16, air: [5, 3], sead: [4, 3], ground: [4, 3], move: 24, mission: patrol, guards: Seoul, at: "1117"}
      - {id: FS36, name: US 36th Fighter Squadron, model: F-16, air: [5, 3], sead: [5, 3], ground: [4, 3], move: 24, mission: sead}
      - {id: FS25, name: US 25th Fighter Squadron, model: A-10, air: 1, sead: 1, ground: [6, 4], move: 18, mission: cas}
      - {id: KF11, name: ROK 11th Fighter Wing, model: F-15K, air: [5, 3], sead: [3, 2], ground: [5, 3], move: 28, mission: sweep}
      - {id: FS58, name: US 58th Fighter Squadron, model: F-35, air: [5, 4], sead: [6, 4], ground: [5, 3], move: 26, mission: sead, arrives: 2}
      - {id: FS19, name: US 19th Fighter Squadron, model: F-22, air: [7, 5], sead: [3, 2], move: 28, mission: sweep, arrives: 2}
      - {id: FS90, name: US 90th Fighter Squadron, model: F-22, air: [7, 5], sead: [3, 2], move: 28, mission: escort, arrives: 2}
      - {id: BS11, name: US 11th Bomber Squadron, model: B-52, ground: [6, 4], move: 40, mission: interdiction, arrives: 3}
      - {id: BS20, name: US 20th Bomber Squadron, model: B-52, ground: [6, 4], move: 40, mission: interdiction, arrives: 3}
  red:
    name: Juche Alliance
    units:
      - {id: KPA1, name: KPA 1st Corps, group: 1OE, kind: infantry, power: [5, 3], move: [6, 4], at: "1510"}
      - {id: KPA2, name: KPA 2nd Corps, group: 1OE, kind: infantry, power: [6, 4], move: [6, 4], at: "1012"}
      - {id: KPA4, name: KPA 4th Corps, group: 1OE, kind: infantry, power: [6, 4], move: [6, 4], at: "0913"}
      - {id: KPA5, name: KPA 5th Corps, group: 1OE, kind: infantry, power: [6, 4], move: [6, 4], at: "1211"}
      - {id: M806, name: KPA 806th Mechanized Corps, group: 2OE, kind: mechanized, power: [7, 5], move: [10, 8], at: Pyonggang}
      - {id: M815, name: KPA 815th Mechanized Corps, group: 2OE, kind: mechanized, power: [7, 5], move: [10, 8], at: Kaesong}
      - {id: T820, name: KPA 820th Tank Corps, group: 2OE, kind: armor, power: [8, 6], move: [10, 8], at: "1111"}
      - {id: M425, name: KPA 425th Mechanized Corps, group: Reserve, kind: mechanized, power: [7, 5], move: [10, 8], at: Sariwon}
      - {id: M108, name: KPA 108th Mechanized Corps, group: Reserve, kind: mechanized, power: [7, 5], move: [10, 8], at: "1406"}
      - {id: KPA3, name: KPA 3rd Corps, group: Reserve, kind: infantry, power: [5, 3], move: [6, 4], at: "0508"}
      - {id: ART620, name: KPA 620th Artillery Corps, group: 1OE, kind: artillery, power: [4, 2], fire: [6, 4], move: [6, 4], at: "1011"}
      - {id: ARTKD, name: KPA Kangdong Artillery Corps, group: 1OE, kind: artillery, power: [4, 2], fire: [6, 4], move: [6, 4], at: "1310"}
      - {id: SRF1, name: 1st Strategic Rocket Brigade, group: SRF, kind: missile, echelon: brigade, power: [3, 2], fire: [6, 4], move: [4, 2], at: "1509"}
      - {id: SRF2, name: 2nd Strategic Rocket Brigade, group: SRF, kind: missile, echelon: brigade, power: [3, 2], fire: [6, 4], move: [4, 2], at: "0707"}
      - {id: SAM1, name: 1st Air Defence Brigade, group: KPAF, kind: air-defence, echelon: none, power: [3, 2], fire: [5, 3], move: [6, 4], at: "1210"}
      - {id: SAM2, name: 2nd Air Defence Brigade, group: KPAF, kind: air-defence, echelon: none, power: [3, 2], fire: [5, 3], move: [6, 4], at: "0607"}
      - {id: SAM3, name: 3rd Air Defence Brigade, group: KPAF, kind: air-defence, echelon: none, power: [3, 2], fire: [5, 3], move: [6, 4], at: "1404"}
      - {id: PLA1, name: PLA 1st Group Army, group: PLA, kind: mechanized, power: [8, 6], move: [10, 8], at: "0505", arrives: 6}
      - {id: PLA26, name: PLA 26th Group Army, group: PLA, kind: mechanized, power: [8, 6], move: [10, 8], at: Pyongyang, arrives: 6}
      - {id: PLA38, name: PLA 38th Group Army, group: PLA, kind: armor, power: [9, 6], move: [10, 8], at: "0506", arrives: 6}
      - {id: PLA39, name: PLA 39th Group Army, group: PLA, kind: armor, power: [9, 6], move: [10, 8], at: Wonsan, arrives: 6}
    aircraft:
      - {id: FW60, name: KPA 60th Fighter Wing, model: MiG-29, air: [5, 3], sead: [2, 1], ground: [3, 2], move: 20, mission: patrol, guards: Pyongyang, at: "0505"}
      - {id: FW35, name: KPA 35th Fighter Wing, model: MiG-23, air: [4, 3], sead: [2, 1], ground: [3, 2], move: 20, mission: patrol, guards: Hwangju, at: "0508"}
      - {id: FW55, name: KPA 55th Attack Wing, model: Su-25, air: 1, sead: [2, 1], ground: [7, 5], move: 18, mission: cas}
      - {id: FW57, name: KPA 57th Fighter Wing, model: MiG-29, air: [5, 3], sead: [4, 3], ground: [4, 3], move: 20, mission: sweep}
      - {id: BW24, name: KPA 24th Bomber Wing, model: H-5, ground: [5, 4], move: 26, mission: interdiction}
      - {id: PRC1, name: China 1st Fighter Detachment, model: J-11, air: [6, 4], sead: [4, 3], ground: [5, 3], move: 32, mission: sweep, arrives: 4}
      - {id: PRC12, name: China 12th Fighter Detachment, model: J-10, air: [6, 4], sead: [5, 3], ground: [5, 3], move: 28, mission: patrol, arrives: 4}

"""Seas and straits, which the atlas's sources do not name: where the name is written, and the length in kilometres."""

from typing import NamedTuple

from engine.parts.map.degrees import Degrees


class Sea(NamedTuple):
    name: str
    at: Degrees
    length: int  # metres


_TABLE = """
North Pacific Ocean 28 -155 12000; South Pacific Ocean -28 -128 12000; North Atlantic Ocean 30 -42 7000
South Atlantic Ocean -28 -16 7000; Indian Ocean -22 78 9000; Southern Ocean -60 60 9000; Arctic Ocean 85 -170 4500
Mediterranean Sea 34.8 18.5 3900; Caribbean Sea 15 -75 2800; South China Sea 14 114.5 2800; Arabian Sea 15 64 2500
Philippine Sea 19 132 2800; Coral Sea -17 155 2300; Tasman Sea -38 161 2300; Bering Sea 58 -178 2300
Bay of Bengal 15 87.5 2100; Red Sea 20.3 38.7 2200; Gulf of Mexico 25.3 -90 1700; Sea of Okhotsk 54 149 1900
Sea of Japan 40 134.5 1700; Barents Sea 74 39 1600; Norwegian Sea 68 3 1600; Greenland Sea 76 -4 1300
Kara Sea 75 72 1300; Laptev Sea 76 125 1100; East Siberian Sea 73 162 1200; Chukchi Sea 69.5 -171 900
Beaufort Sea 72.5 -140 1100; Baffin Bay 73.5 -67 1400; Hudson Bay 60 -86 1400; Labrador Sea 58 -55 1300
Gulf of Alaska 57 -145 1400; Gulf of Guinea 2 3 1700; Weddell Sea -72 -42 2000; Ross Sea -75 -175 1400
Baltic Sea 56.6 19.3 1300; North Sea 56 3 1100; Black Sea 43.2 34 1200; Caspian Sea 41.8 50.7 1200
Persian Gulf 27 51.6 1000; Gulf of Aden 12.4 47.8 1000; Gulf of Oman 24.7 58.6 600; East China Sea 29 125 1200
Yellow Sea 35.6 123.5 900; Andaman Sea 11 96 1100; Gulf of Thailand 10 101.7 800; Java Sea -5 111 1300
Celebes Sea 3.5 122 850; Sulu Sea 8.7 120.3 750; Banda Sea -5.7 127.5 1000; Arafura Sea -9.5 135 1200
Timor Sea -11.5 127 800; Solomon Sea -8 153.5 900; Mozambique Channel -19 40.7 1600; Drake Passage -58.5 -65 1000
Bay of Biscay 45.3 -4.5 650; Adriatic Sea 42.8 15.6 800; Aegean Sea 38.9 25 650; Ionian Sea 37.8 18.6 600
Tyrrhenian Sea 39.9 12.2 650; Gulf of Bothnia 62 19.4 720; Gulf of Finland 59.9 25.6 430; Gulf of Riga 57.7 23.5 180
English Channel 50.1 -2 560; Irish Sea 53.7 -5 300; Celtic Sea 50.3 -8 500; Skagerrak 57.9 8.9 260
Kattegat 56.9 11.6 220; White Sea 65.6 37 500; Sea of Azov 46.1 36.7 360; Denmark Strait 66.8 -27 500
Gulf of Tonkin 19.7 107.3 500; Taiwan Strait 24.2 119.5 500; Luzon Strait 20.9 121 400; Korea Strait 34.6 129.7 300
Strait of Malacca 4.2 99.6 900; Strait of Hormuz 26.6 56.5 200; Bab el-Mandeb 12.6 43.35 130
Strait of Gibraltar 35.96 -5.6 100; Strait of Dover 51 1.5 100; Bering Strait 65.9 -168.9 250
Gulf of Suez 28.7 33 320; Gulf of Aqaba 28.7 34.7 180; Straits of Florida 23.9 -81.3 450; Koro Sea -17.7 179.8 300
"""


def _sea(entry: str) -> Sea:
    name, lat, lon, length = entry.rsplit(maxsplit=3)
    return Sea(name, Degrees(float(lat), float(lon)), int(length) * 1000)


SEAS = [_sea(entry) for line in _TABLE.strip().splitlines() for entry in line.split("; ")]

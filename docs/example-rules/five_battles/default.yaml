rules: example
title: Five Battles
summary: Each side sends troops to each battle in secret, and never gets them back. The larger force scores its worth.
places: [the ford, the mill, the ridge, the crossroads, the citadel]

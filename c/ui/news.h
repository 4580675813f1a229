#ifndef COSMOS_UI_NEWS_H
#define COSMOS_UI_NEWS_H

#include "ui/game.h"

void subscribe_alerts(Game *game);
void subscribe_news(Game *game);
void show_news(Screen *screen, const World *world);

#endif

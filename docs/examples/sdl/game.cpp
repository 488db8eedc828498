// A whole game on Stile's runtime and SDL2: a race to the level's goal, for one player or two.
//
//     game LEVEL                   arrows and Space; a rival joins with WASD and Shift; R restarts
//     game LEVEL INPUTS TRACE.csv  replays an inputs file without a window, as `stile play` does
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <stile/game.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <iostream>
#include <unordered_map>
#include <utility>

int fail(const std::string& message) {
    std::cerr << "game: " << message << '\n';
    return 2;
}

int replay(stile::Game& game, const std::string& inputsPath, const std::string& tracePath) {
    std::string error;
    const auto inputs = stile::readInputs(inputsPath, error);
    if (!inputs)
        return fail(error);
    std::ofstream trace(tracePath, std::ios::binary);
    trace << game.traceRow();
    for (const StileStretch& stretch : *inputs) {
        game.setInput(STILE_PLAYER, stretch.input);
        for (int tick = 0; tick < stretch.ticks; ++tick) {
            game.step();
            trace << game.traceRow();
        }
    }
    return trace.flush() ? 0 : fail(tracePath + ": cannot be written");
}

StileInput readKeys(const StileLevel& level, int up, int left, int down, int right, int jump) {
    const Uint8* held = SDL_GetKeyboardState(nullptr);
    StileInput input{double(held[right] - held[left]), double(held[down] - held[up]), !!held[jump]};
    if (level.view == STILE_ISOMETRIC && input.x != 0) // Two keys lead along the map's axes.
        input.y *= double(level.tile_height) / level.tile_width;
    return input;
}

struct Race {
    std::optional<StileActorId> rival;
    std::string news = "Find the goal";
    bool over = false;
};

void playTick(stile::Game& game, Race& race) {
    const StileLevel level = game.level();
    game.setInput(STILE_PLAYER,
                  readKeys(level, SDL_SCANCODE_UP, SDL_SCANCODE_LEFT, SDL_SCANCODE_DOWN,
                           SDL_SCANCODE_RIGHT, SDL_SCANCODE_SPACE));
    const StileInput second = readKeys(level, SDL_SCANCODE_W, SDL_SCANCODE_A, SDL_SCANCODE_S,
                                       SDL_SCANCODE_D, SDL_SCANCODE_LSHIFT);
    if (const StilePose at = game.poses().front(); !race.rival && (second.x || second.y))
        race.rival = game.addActor(STILE_KIND_PLAYER, {at.x, at.y, at.elevation});
    if (race.rival)
        game.setInput(*race.rival, second);
    game.step();
    for (const StileEvent& event : game.events())
        if (event.type == STILE_GOAL && !std::exchange(race.over, true))
            race.news = (event.actor == STILE_PLAYER ? "You win, in " : "Your rival wins, in ") +
                        std::to_string(game.tick() / STILE_TICKS_PER_SECOND) + " seconds";
}

// Follows the player, and keeps within the level where that is larger than the window.
StileCamera cameraOf(const stile::Game& game, double between, int width, int height) {
    const StileRect map = game.level().bounds;
    const StilePose at = *game.shownPose(STILE_PLAYER, between);
    const double zoom = std::max(1.0, std::round(height / (12 * at.height)));
    const auto within = [&](double place, double start, double length, int pixels) {
        const double margin = std::min(length, pixels / zoom) / 2;
        return std::min(std::max(place, start + margin), start + length - margin);
    };
    const double y = within(at.y - at.height / 2, map.y, map.height, height);
    return {within(at.x, map.x, map.width, width), y, zoom, width, height, true};
}

SDL_Color toSdl(std::uint32_t colour) {
    return {Uint8(colour >> 16), Uint8(colour >> 8), Uint8(colour), Uint8(colour >> 24)};
}

void draw(SDL_Renderer* renderer, stile::Game& game, const StileSprite& sprite) {
    static std::unordered_map<StileImageId, SDL_Texture*> textures;
    SDL_Texture*& texture = textures[sprite.image];
    if (!texture) {
        const StileImage image = game.image(sprite.image);
        texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                                    image.width, image.height);
        SDL_UpdateTexture(texture, nullptr, image.pixels, image.width * 4);
        SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    }
    SDL_Vertex vertices[4];
    for (int i = 0; const StileCorner& corner : sprite.corners)
        vertices[i++] = {{corner.x, corner.y}, toSdl(sprite.tint), {corner.u, corner.v}};
    constexpr int triangles[] = {0, 1, 2, 0, 2, 3};
    SDL_RenderGeometry(renderer, texture, vertices, 4, triangles, 6);
}

// SDL has too few blend modes, so here all passes but shadows are added. Game::paint is exact.
void draw(SDL_Renderer* renderer, SDL_Texture* sheet, stile::Game& game, StileDrawList list) {
    const auto clear = [&](SDL_Texture* target, SDL_Color colour) {
        SDL_SetRenderTarget(renderer, target);
        SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
        SDL_RenderClear(renderer);
    };
    clear(nullptr, toSdl(list.background));
    for (const StilePass& pass : std::span(list.passes, list.pass_count)) {
        if (pass.blend != STILE_BLEND_NORMAL)
            clear(sheet, {});
        for (const StileSprite& sprite : std::span(pass.sprites, pass.sprite_count))
            draw(renderer, game, sprite);
        if (pass.blend == STILE_BLEND_NORMAL)
            continue;
        const bool shadow = pass.blend == STILE_BLEND_SHADOW;
        const Uint8 brightness = shadow ? 0 : 128;
        SDL_SetTextureBlendMode(sheet, shadow ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_ADD);
        SDL_SetTextureColorMod(sheet, brightness, brightness, brightness);
        SDL_SetTextureAlphaMod(sheet, Uint8(255 * pass.opacity));
        SDL_SetRenderTarget(renderer, nullptr);
        SDL_RenderCopy(renderer, sheet, nullptr, nullptr);
    }
    SDL_RenderPresent(renderer);
}

int play(stile::Game& game) {
    constexpr int width = 960, height = 540;
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (SDL_CreateWindowAndRenderer(width, height, 0, &window, &renderer) != 0)
        return fail(SDL_GetError());
    SDL_Texture* sheet = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                           SDL_TEXTUREACCESS_TARGET, width, height);
    Race race;
    double due = 0; // Ticks are of one length. Frames come at any rate, and fall between two.
    for (Uint64 last = SDL_GetTicks64(); !SDL_QuitRequested(); SDL_FlushEvents(0, SDL_LASTEVENT)) {
        if (SDL_GetKeyboardState(nullptr)[SDL_SCANCODE_R]) {
            game.restart();
            race = {};
        }
        const Uint64 elapsed = SDL_GetTicks64() - last;
        last += elapsed;
        for (due += std::min(elapsed / 1000.0, 0.25) * STILE_TICKS_PER_SECOND; due >= 1; --due)
            playTick(game, race);
        SDL_SetWindowTitle(window, race.news.c_str());
        draw(renderer, sheet, game, game.drawList(cameraOf(game, due, width, height), due));
    }
    SDL_Quit();
    return 0;
}

int main(int argc, char** argv) {
    if (argc != 2 && argc != 4)
        return fail("usage: game LEVEL [INPUTS TRACE.csv]");
    std::string error;
    std::optional<stile::Game> game = stile::Game::load(argv[1], error);
    if (!game)
        return fail(error);
    std::cerr << game->warnings();
    return argc == 4 ? replay(*game, argv[2], argv[3]) : play(*game);
}

// A whole game on Stile's runtime and SDL2: walk a level, pick up its coins, and reach its goal.
//
//     game LEVEL                     arrows or WASD walk, Space jumps, R restarts, Esc quits
//     game LEVEL INPUTS TRACE.csv    replays an inputs file without a window, as `stile play` does
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <stile/game.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <iostream>
#include <unordered_map>

namespace {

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

StileInput readKeys() {
    const Uint8* keys = SDL_GetKeyboardState(nullptr);
    const auto held = [&](int key, int other) { return keys[key] || keys[other] ? 1.0 : 0.0; };
    return {held(SDL_SCANCODE_RIGHT, SDL_SCANCODE_D) - held(SDL_SCANCODE_LEFT, SDL_SCANCODE_A),
            held(SDL_SCANCODE_DOWN, SDL_SCANCODE_S) - held(SDL_SCANCODE_UP, SDL_SCANCODE_W),
            keys[SDL_SCANCODE_SPACE] != 0};
}

struct Score {
    int coins = 0;
    bool won = false;
};

// The game's own rules. A coin is a trigger with that name.
void applyRules(stile::Game& game, Score& score) {
    for (const StileEvent& event : game.events()) {
        if (event.actor != STILE_PLAYER)
            continue;
        score.won = score.won || event.type == STILE_GOAL;
        if (event.type == STILE_ENTER && game.object(event.object)->name == std::string("coin"))
            score.coins += game.removeObject(event.object) ? 1 : 0;
    }
}

// Follows the player, and keeps within the level where that is larger than the window.
StileCamera cameraOf(const stile::Game& game, double between, int width, int height) {
    const StileRect map = game.level().bounds;
    const StilePose player = *game.shownPose(STILE_PLAYER, between);
    const double zoom = std::max(1.0, std::round(height / (12.0 * player.height)));
    const auto within = [&](double at, double start, double length, int pixels) {
        const double margin = std::min(length, pixels / zoom) / 2;
        return std::min(std::max(at, start + margin), start + length - margin);
    };
    return {within(player.x, map.x, map.width, width),
            within(player.y - player.height / 2, map.y, map.height, height),
            zoom,
            width,
            height,
            true};
}

SDL_Color toSdl(std::uint32_t colour) {
    return {Uint8(colour >> 16), Uint8(colour >> 8), Uint8(colour), Uint8(colour >> 24)};
}

using Textures = std::unordered_map<StileImageId, SDL_Texture*>;

// Shadows and lights go straight onto the picture here, which is close. Game::paint is exact.
void draw(SDL_Renderer* renderer, Textures& textures, stile::Game& game,
          const StileDrawList& list) {
    const SDL_Color background = toSdl(list.background);
    SDL_SetRenderDrawColor(renderer, background.r, background.g, background.b, 255);
    SDL_RenderClear(renderer);
    for (const StilePass& pass : std::span(list.passes, list.pass_count)) {
        const bool light = pass.blend == STILE_BLEND_LIGHT;
        for (const StileSprite& sprite : std::span(pass.sprites, pass.sprite_count)) {
            SDL_Texture*& texture = textures[sprite.image];
            if (!texture) {
                const StileImage image = game.image(sprite.image);
                texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                            SDL_TEXTUREACCESS_STATIC, image.width, image.height);
                SDL_UpdateTexture(texture, nullptr, image.pixels, image.width * 4);
            }
            SDL_Color tint =
                toSdl(sprite.tint & (pass.blend == STILE_BLEND_SHADOW ? 0xff000000 : ~0U));
            tint.a = Uint8(tint.a * pass.opacity * (light ? 0.4 : 1));
            SDL_Vertex vertices[4];
            for (int i = 0; const StileCorner& corner : sprite.corners)
                vertices[i++] = {{corner.x, corner.y}, tint, {corner.u, corner.v}};
            constexpr int triangles[] = {0, 1, 2, 0, 2, 3};
            SDL_SetTextureBlendMode(texture, light || pass.blend == STILE_BLEND_ADD
                                                 ? SDL_BLENDMODE_ADD
                                                 : SDL_BLENDMODE_BLEND);
            SDL_RenderGeometry(renderer, texture, vertices, 4, triangles, 6);
        }
    }
    SDL_RenderPresent(renderer);
}

int play(stile::Game& game) {
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(960, 540, SDL_WINDOW_RESIZABLE, &window, &renderer) != 0)
        return fail(SDL_GetError());
    Textures textures;
    Score score;
    double ticksDue = 0;
    for (Uint64 last = SDL_GetTicks64();;) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            const SDL_Keycode key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN;
            if (event.type == SDL_QUIT || key == SDLK_ESCAPE) {
                SDL_Quit();
                return 0;
            }
            if (key == SDLK_r) {
                game.restart();
                score = {};
            }
        }
        // Ticks are of a fixed length. Frames come at any rate, and are drawn between two of them.
        const Uint64 now = SDL_GetTicks64();
        ticksDue += std::min(double(now - last) / 1000, 0.25) * STILE_TICKS_PER_SECOND;
        last = now;
        game.setInput(STILE_PLAYER, readKeys());
        for (; ticksDue >= 1; ticksDue -= 1) {
            game.step();
            applyRules(game, score);
        }
        const std::string title = (score.won ? "You made it! Coins: " : "Find the goal. Coins: ") +
                                  std::to_string(score.coins);
        SDL_SetWindowTitle(window, title.c_str());
        int width = 0;
        int height = 0;
        SDL_GetRendererOutputSize(renderer, &width, &height);
        draw(renderer, textures, game,
             game.drawList(cameraOf(game, ticksDue, width, height), ticksDue));
    }
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 2 && argc != 4)
        return fail("usage: game LEVEL [INPUTS TRACE.csv]");
    std::string error;
    std::optional<stile::Game> game = stile::Game::load(argv[1], error);
    if (!game)
        return fail(error);
    std::cerr << game->level().warnings;
    return argc == 4 ? replay(*game, argv[2], argv[3]) : play(*game);
}

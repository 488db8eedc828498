#pragma once

#include "core/render/rails.h"

namespace stile {

/// One vehicle of a train, at one moment.
struct Wagon {
    Cell cell;   ///< The tile that shows it best; empty if no tile has its name.
    Vec2 anchor; ///< Where the point between the rails under its middle is drawn.
    Box box;
    /// Set on the vehicle that leads: from the beam of its headlight to map pixels. See `beamOf`.
    std::optional<Affine> beam;
    Box beamBox;
};

/// A level's trains. Where they are depends on the time alone.
class Trains {
public:
    explicit Trains(const Level& level);

    /// Ignores a train that has no track.
    void add(const Level& level, const FlatLayer& layer, const Object& object, const Rails& rails);

    std::vector<Wagon> wagonsAt(const Rails& rails, double seconds) const;

    /// Clears the weeds that the trains ran over between two times.
    void trim(Rails& rails, double from, double to) const;

private:
    struct Facing {
        Cell cell;
        Vec2 heading;
        double pitch = 0;
    };
    struct Vehicle {
        std::string name;
        Vec2 size; ///< Length and width, in tiles.
        double height = 0;
        std::vector<Facing> facings;
    };
    struct Train {
        std::size_t line = 0;
        double start = 0;
        double speed = 0;
        double length = 0;
        std::vector<std::size_t> vehicles; ///< By falling distance along the track.
    };

    std::size_t vehicleNamed(std::string_view name);
    Wagon place(const Vehicle& vehicle, const Track& track, double middle, double way,
                bool leads) const;

    Grid grid_;
    std::vector<Vehicle> vehicles_;
    std::vector<Train> trains_;
};

} // namespace stile

// Short ways to write vectors and shapes.
#pragma once

#include <string>
#include <utility>

#include "defilade/v1/level.pb.h"

namespace defilade {

inline v1::Vec3 vec3(double x, double y, double z) {
  v1::Vec3 vector;
  vector.set_x(x);
  vector.set_y(y);
  vector.set_z(z);
  return vector;
}

/// A box along the axes, between its lowest and its highest corner.
inline v1::Shape block(std::string id, v1::Vec3 lowest, v1::Vec3 highest) {
  v1::Shape shape;
  shape.set_id(std::move(id));
  *shape.mutable_box()->mutable_min() = std::move(lowest);
  *shape.mutable_box()->mutable_max() = std::move(highest);
  return shape;
}

}  // namespace defilade

"""A small cover shooter in Panda3D and Bullet, whose rules Defilade runs."""
